//! Sums, products, quotients and roots.

use super::real::Real;
use super::{Environment, Unit};

impl Unit<'_> {
    pub fn add(&mut self, left: u64, right: u64) -> u64 {
        self.on_numbers([left, right], |unit, [left, right]| unit.sum(left, right))
    }

    pub fn subtract(&mut self, left: u64, right: u64) -> u64 {
        let sign = self.format.sign_bit();
        self.on_numbers([left, right], |unit, [left, right]| unit.sum(left, right ^ sign))
    }

    pub fn multiply(&mut self, left: u64, right: u64) -> u64 {
        self.on_numbers([left, right], |unit, [left, right]| unit.product(left, right))
    }

    /// FMULX: as [`Self::multiply`], but zero times infinity is two.
    pub fn multiply_extended(&mut self, left: u64, right: u64) -> u64 {
        self.on_numbers([left, right], |unit, [left, right]| {
            if unit.is_zero_times_infinity(left, right) {
                return unit.signed_like(left ^ right, unit.format.power_of_two(1));
            }
            unit.product(left, right)
        })
    }

    pub fn divide(&mut self, dividend: u64, divisor: u64) -> u64 {
        self.on_numbers([dividend, divisor], |unit, [dividend, divisor]| {
            let zero = unit.signed_like(dividend ^ divisor, 0);
            let infinite = (unit.is_infinite(dividend), unit.is_infinite(divisor));
            match (infinite, (unit.is_zero(dividend), unit.is_zero(divisor))) {
                ((true, true), _) | (_, (true, true)) => unit.invalid(),
                ((true, _), _) => zero | unit.format.infinity(),
                ((_, true), _) | (_, (true, _)) => zero,
                (_, (_, true)) => unit.divide_by_zero(zero),
                _ => unit.round(unit.real(dividend).quotient(unit.real(divisor))),
            }
        })
    }

    pub fn square_root(&mut self, value: u64) -> u64 {
        self.on_numbers([value], |unit, [value]| {
            if unit.is_zero(value) || value == unit.format.infinity() {
                value
            } else if unit.format.is_negative(value) {
                unit.invalid()
            } else {
                unit.round(unit.real(value).root())
            }
        })
    }

    /// `addend + left × right`, rounded once.
    pub fn multiply_add(&mut self, addend: u64, left: u64, right: u64) -> u64 {
        let [addend, left, right] = [addend, left, right].map(|bits| self.operand(bits));
        // An invalid product wins over a quiet NaN, though not over a signaling one.
        if self.is_zero_times_infinity(left, right) && !self.format.is_signaling(addend) {
            return self.invalid();
        }
        self.on_numbers([addend, left, right], |unit, [addend, left, right]| {
            if unit.is_infinite(left) || unit.is_infinite(right) {
                unit.sum(addend, unit.signed_like(left ^ right, unit.format.infinity()))
            } else if unit.is_infinite(addend) {
                addend
            } else {
                unit.round(unit.fused(unit.real(addend), left, right))
            }
        })
    }

    /// FRECPS: `2 - left × right`, a Newton-Raphson step toward a reciprocal.
    pub fn reciprocal_step(&mut self, left: u64, right: u64) -> u64 {
        self.newton_step(2, 0, left, right)
    }

    /// FRSQRTS: `(3 - left × right) / 2`, a step toward a reciprocal square root.
    pub fn root_step(&mut self, left: u64, right: u64) -> u64 {
        self.newton_step(3, -1, left, right)
    }

    /// `(constant - left × right) × 2^scale`, where zero times infinity counts as zero.
    fn newton_step(&mut self, constant: u128, scale: i32, left: u64, right: u64) -> u64 {
        let constant = Real::integer(false, constant);
        self.on_numbers([left ^ self.format.sign_bit(), right], |unit, [left, right]| {
            if unit.is_zero_times_infinity(left, right) {
                unit.round(constant.scale(scale))
            } else if unit.is_infinite(left) || unit.is_infinite(right) {
                unit.product(left, right)
            } else {
                unit.round(unit.fused(constant, left, right).scale(scale))
            }
        })
    }

    /// The infinity that comes of dividing by zero, with the sign of `like`.
    pub(super) fn divide_by_zero(&mut self, like: u64) -> u64 {
        self.environment.raise(Environment::DIVIDE_BY_ZERO);
        self.signed_like(like, self.format.infinity())
    }

    fn is_zero_times_infinity(&self, left: u64, right: u64) -> bool {
        (self.is_zero(left) && self.is_infinite(right))
            || (self.is_infinite(left) && self.is_zero(right))
    }

    fn fused(&self, addend: Real, left: u64, right: u64) -> Real {
        addend.sum(self.real(left).product(self.real(right)), self.environment.rounding())
    }

    fn sum(&mut self, left: u64, right: u64) -> u64 {
        match (self.is_infinite(left), self.is_infinite(right)) {
            (true, true) if left != right => self.invalid(),
            (true, _) => left,
            (_, true) => right,
            _ => self.round(self.real(left).sum(self.real(right), self.environment.rounding())),
        }
    }

    fn product(&mut self, left: u64, right: u64) -> u64 {
        if self.is_zero_times_infinity(left, right) {
            self.invalid()
        } else if self.is_infinite(left) || self.is_infinite(right) {
            self.signed_like(left ^ right, self.format.infinity())
        } else {
            self.round(self.real(left).product(self.real(right)))
        }
    }
}
