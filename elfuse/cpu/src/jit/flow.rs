//! The shape of a region's control flow, and how often each part of it runs.

use super::ir::Ending;
use super::profile::Profile;
use super::region::Region;

pub struct Flow {
    /// How often each block ran.
    pub counts: Vec<u64>,
    /// How often it left by each of its successors, as far as the counts tell.
    pub edge_counts: Vec<[u64; 2]>,
    /// Every cycle that makes no call passes through one of these blocks.
    pub closes_cycle: Vec<bool>,
    /// The strongly connected components that have such cycles.
    pub loops: Vec<Vec<usize>>,
}

impl Flow {
    pub fn analyse(region: &Region, profile: &Profile) -> Self {
        let length = region.blocks.len();
        let mut search = Search {
            region,
            marks: vec![Mark::Unseen; length],
            stack: Vec::new(),
            closes_cycle: vec![false; length],
            loops: Vec::new(),
        };
        // Starting only where control comes in makes each block that closes a cycle a join.
        let calls = (0..length).filter(|&block| region.blocks[block].is_call());
        for block in [region.head].into_iter().chain(calls.flat_map(|call| region.successors(call)))
        {
            search.visit(block);
        }

        let mut counts: Vec<u64> =
            (0..length).map(|block| profile.count(region.start(block)).max(1).into()).collect();
        for block in 0..length {
            // Falling into a block was not counted unless it began a block back then too.
            if let (Ending::Goto(_), Some(next)) =
                (region.blocks[block].ending, region.edges[block][0])
            {
                counts[next] = counts[next].max(counts[block]);
            }
        }
        let estimate = |block: usize| {
            let count = counts[block];
            let at_most = |pc: Option<u64>| pc.map_or(0, |pc| count.min(profile.count(pc).into()));
            // A successor may have other predecessors, so the lower count is the one to trust.
            match region.blocks[block].successors() {
                [None, _] => [0, 0],
                [_, None] => [count, 0],
                both => match both.map(at_most) {
                    [onward, taken] if onward <= taken => [onward, count - onward],
                    [_, taken] => [count - taken, taken],
                },
            }
        };
        Self {
            edge_counts: (0..length).map(estimate).collect(),
            counts,
            closes_cycle: search.closes_cycle,
            loops: search.loops,
        }
    }

    /// An order for the blocks, starting with the head, in which the usual way falls through.
    pub fn order(&self, region: &Region) -> Vec<usize> {
        let length = region.blocks.len();
        let (mut order, mut is_placed) = (Vec::with_capacity(length), vec![false; length]);
        let mut pending = vec![region.head];
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut is_placed[block], true) {
                continue;
            }
            order.push(block);
            // Moving a block aside costs a jump there and one back, so it must be twice as rare.
            let ([onward, taken], [onward_count, taken_count]) =
                (region.edges[block], self.edge_counts[block]);
            let last_first =
                if taken_count > 2 * onward_count { [onward, taken] } else { [taken, onward] };
            pending.extend(last_first.into_iter().flatten());
        }
        order
    }
}

/// A block that has been reached but is in no finished component holds the lowest place on the
/// stack that it is known to lead to.
#[derive(Clone, Copy)]
enum Mark {
    Unseen,
    OnPath(usize),
    OnStack(usize),
    Finished,
}

/// Tarjan's algorithm.
struct Search<'a> {
    region: &'a Region<'a>,
    marks: Vec<Mark>,
    stack: Vec<usize>,
    closes_cycle: Vec<bool>,
    loops: Vec<Vec<usize>>,
}

impl Search<'_> {
    fn visit(&mut self, block: usize) -> Option<usize> {
        match self.marks[block] {
            Mark::Unseen => {}
            Mark::OnPath(place) => {
                self.closes_cycle[block] = true;
                return Some(place);
            }
            Mark::OnStack(place) => return Some(place),
            Mark::Finished => return None,
        }
        let place = self.stack.len();
        self.stack.push(block);
        self.marks[block] = Mark::OnPath(place);
        let lowest = self.region.local_successors(block).filter_map(|next| self.visit(next)).min();
        match lowest {
            Some(lowest) if lowest < place => {
                self.marks[block] = Mark::OnStack(lowest);
                return Some(lowest);
            }
            Some(_) => self.loops.push(self.stack[place..].to_vec()),
            None => {}
        }
        self.stack.drain(place..).for_each(|member| self.marks[member] = Mark::Finished);
        None
    }
}
