//! The search for free addresses: the highest that fit, as in the kernel.

use std::cell::Cell;
use std::ops::Range;

use rangemap::RangeSet;

/// The unmapped parts of an area.
#[derive(Default)]
pub(super) struct FreeSpace {
    area: Range<u64>,
    /// Mirrored, because a [`RangeSet`] is quick to search only upward.
    holes: RangeSet<u64>,
    /// No hole before this mirrored address has this length. Without it, a program that leaves
    /// many small holes would pay for all of them in each `mmap`.
    skip: Cell<(u64, u64)>,
}

/// Turns the address space upside down, and back again.
fn mirror(range: &Range<u64>) -> Range<u64> {
    !range.end..!range.start
}

impl FreeSpace {
    pub fn new(area: Range<u64>) -> Self {
        Self { holes: RangeSet::from_iter([mirror(&area)]), area, skip: Cell::default() }
    }

    pub fn top(&self) -> u64 {
        self.area.end
    }

    pub fn take(&mut self, pages: &Range<u64>) {
        if !pages.is_empty() {
            self.holes.remove(mirror(pages));
        }
    }

    pub fn give_back(&mut self, pages: &Range<u64>) {
        let freed = mirror(&(pages.start.max(self.area.start)..pages.end.min(self.area.end)));
        if freed.is_empty() {
            return;
        }
        self.holes.insert(freed.clone());
        let (before, length) = self.skip.get_mut();
        if let Some(hole) =
            self.holes.get(&freed.start).filter(|hole| hole.end - hole.start >= *length)
        {
            *before = hole.start.min(*before);
        }
    }

    /// The holes of at least `length` bytes, from the top down.
    pub fn holes(&self, length: u64) -> impl Iterator<Item = Range<u64>> {
        let (before, too_long) = self.skip.get();
        let from = if length >= too_long { before } else { 0 };
        let holes = self.holes.overlapping(from..u64::MAX);
        let mut fitting = holes.filter(move |hole| hole.end - hole.start >= length).peekable();
        if let Some(first) = fitting.peek() {
            self.skip.set((first.start, length));
        }
        fitting.map(mirror)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skipping_never_hides_a_hole() {
        const AREA: Range<u64> = 10..200;
        let mut random = fastrand::Rng::with_seed(1);
        let (mut space, mut mapped) = (FreeSpace::new(AREA), RangeSet::new());
        for _ in 0..5000 {
            let start = random.u64(..AREA.end + 10);
            let pages = start..start + random.u64(1..8);
            if random.bool() {
                space.take(&pages);
                mapped.insert(pages);
            } else {
                space.give_back(&pages);
                mapped.remove(pages);
            }
            let length = random.u64(1..12);
            let mut expected: Vec<_> =
                mapped.gaps(&AREA).filter(|gap| gap.end - gap.start >= length).collect();
            expected.reverse();
            assert_eq!(space.holes(length).collect::<Vec<_>>(), expected);
        }
    }
}
