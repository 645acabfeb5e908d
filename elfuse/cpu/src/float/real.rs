//! Finite numbers before rounding.

use std::cmp::Ordering;

use super::{Format, Rounding};

/// `significand × 2^exponent`. Where a result has too many bits, the lowest one is set to stand
/// for those that were lost; it is always far enough down to round as the exact value would.
#[derive(Clone, Copy, Debug)]
pub(super) struct Real {
    pub negative: bool,
    pub significand: u128,
    pub exponent: i32,
}

/// The width that operands are given before a sum, quotient or root, leaving room for a carry.
const WORKING_BITS: u32 = 126;

impl Real {
    pub fn integer(negative: bool, magnitude: u128) -> Self {
        Self { negative, significand: magnitude, exponent: 0 }
    }

    /// Reads `bits` as a finite number, even if its exponent field is all ones.
    pub fn unpack(format: Format, bits: u64) -> Self {
        let field = (format.magnitude(bits) >> format.fraction_bits()) as i32;
        let implicit = if field == 0 { 0 } else { format.smallest_normal() };
        Self {
            negative: format.is_negative(bits),
            significand: (format.fraction(bits) | implicit).into(),
            exponent: field.max(1) - format.bias() - format.fraction_bits() as i32,
        }
    }

    pub fn is_zero(self) -> bool {
        self.significand == 0
    }

    /// The exponent of the leading bit of a number that is not zero.
    pub fn log2(self) -> i32 {
        self.exponent + self.significand.ilog2() as i32
    }

    /// Multiplies by two to the power of `exponent`.
    pub fn scale(self, exponent: i32) -> Self {
        Self { exponent: self.exponent + exponent, ..self }
    }

    fn shift_left(self, shift: u32) -> Self {
        Self { significand: self.significand << shift, ..self.scale(-(shift as i32)) }
    }

    /// The same number, not zero, with a significand of exactly `bits` bits.
    pub fn widen_to(self, bits: u32) -> Self {
        self.shift_left(bits - 1 - self.significand.ilog2())
    }

    pub fn product(self, other: Self) -> Self {
        Self {
            negative: self.negative != other.negative,
            significand: self.significand * other.significand,
            exponent: self.exponent + other.exponent,
        }
    }

    /// The sum. IEEE 754 lets the rounding mode decide the sign of an exact cancellation.
    pub fn sum(self, other: Self, rounding: Rounding) -> Self {
        let total = match (self.is_zero(), other.is_zero()) {
            (true, _) => other,
            (_, true) => self,
            _ => self.widen_to(WORKING_BITS).aligned_sum(other.widen_to(WORKING_BITS)),
        };
        if total.is_zero() && self.negative != other.negative {
            return Self::integer(rounding == Rounding::Down, 0);
        }
        total
    }

    fn aligned_sum(self, other: Self) -> Self {
        let larger = (self.exponent, self.significand) > (other.exponent, other.significand);
        let (large, small) = if larger { (self, other) } else { (other, self) };
        let distance = large.exponent.abs_diff(small.exponent).min(WORKING_BITS);
        let lost = small.significand.trailing_zeros() < distance;
        let aligned = small.significand >> distance | u128::from(lost);
        let significand = if large.negative == small.negative {
            large.significand + aligned
        } else {
            large.significand - aligned
        };
        Self { significand, ..large }
    }

    /// The quotient of two unpacked numbers, neither of them zero.
    pub fn quotient(self, divisor: Self) -> Self {
        let dividend = self.widen_to(WORKING_BITS);
        let whole = dividend.significand / divisor.significand;
        Self {
            negative: self.negative != divisor.negative,
            significand: whole | u128::from(whole * divisor.significand != dividend.significand),
            exponent: dividend.exponent - divisor.exponent,
        }
    }

    /// The square root of a positive number.
    pub fn root(self) -> Self {
        let wide = self.widen_to(WORKING_BITS);
        let even = wide.shift_left(wide.exponent as u32 & 1);
        let whole = even.significand.isqrt();
        let lost = whole * whole != even.significand;
        Self::integer(false, whole | u128::from(lost)).scale(even.exponent / 2)
    }

    /// The magnitude as a whole number of `2^unit`, and whether that is inexact. It must fit.
    pub fn quantize(self, unit: i32, rounding: Rounding) -> (u128, bool) {
        let shift = unit.abs_diff(self.exponent);
        if unit <= self.exponent {
            return (self.significand << shift, false);
        }
        let whole = self.significand.unbounded_shr(shift);
        let rest = self.significand - whole.unbounded_shl(shift);
        if rest == 0 {
            return (whole, false);
        }
        let against_half = 1u128.checked_shl(shift - 1).map_or(Ordering::Less, |h| rest.cmp(&h));
        let increment = rounding.increments(self.negative, whole & 1 == 1, against_half);
        (whole + u128::from(increment), true)
    }
}
