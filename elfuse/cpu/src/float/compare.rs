//! Comparisons, maxima and minima.

use std::cmp::Ordering;

use super::{Environment, Unit};

impl Unit<'_> {
    /// `None` if either operand is a NaN. With `signaling`, even a quiet one is invalid.
    pub fn compare(&mut self, left: u64, right: u64, signaling: bool) -> Option<Ordering> {
        let format = self.format;
        let (left, right) = (self.operand(left), self.operand(right));
        if format.is_nan(left) || format.is_nan(right) {
            if signaling || format.is_signaling(left) || format.is_signaling(right) {
                self.environment.raise(Environment::INVALID);
            }
            return None;
        }
        if self.is_zero(left | right) {
            return Some(Ordering::Equal);
        }
        Some(self.rank(left).cmp(&self.rank(right)))
    }

    /// The operand that is `wanted` (greater or less) than the other.
    pub fn extreme(&mut self, left: u64, right: u64, wanted: Ordering) -> u64 {
        self.on_numbers([left, right], |unit, [left, right]| {
            if unit.rank(left).cmp(&unit.rank(right)) == wanted { left } else { right }
        })
    }

    /// As [`Self::extreme`], but a quiet NaN yields to a number.
    pub fn extreme_number(&mut self, left: u64, right: u64, wanted: Ordering) -> u64 {
        let format = self.format;
        let is_quiet = |bits| format.is_nan(bits) && !format.is_signaling(bits);
        match (is_quiet(left), is_quiet(right)) {
            (true, false) => self.extreme(right, right, wanted),
            (false, true) => self.extreme(left, left, wanted),
            _ => self.extreme(left, right, wanted),
        }
    }

    /// Orders numbers, with negative zero below positive zero.
    fn rank(&self, bits: u64) -> i64 {
        let magnitude = self.format.magnitude(bits) as i64;
        if self.format.is_negative(bits) { !magnitude } else { magnitude }
    }
}
