//! Estimates of reciprocals and reciprocal square roots, which the architecture fixes bit for bit.

use super::Unit;
use super::real::Real;

/// Estimates work on fixed-point numbers of this many bits.
const PRECISION: u32 = 9;

/// Takes 256..512, standing for 0.5..1, to 256..512, standing for 1..2.
fn reciprocal(scaled: u32) -> u32 {
    ((1 << 19) / (scaled * 2 + 1)).div_ceil(2)
}

/// Takes 128..512, standing for 0.25..1, to 256..512, standing for 1..2.
fn reciprocal_root(scaled: u32) -> u32 {
    let midpoint = if scaled < 256 { scaled * 2 + 1 } else { (scaled | 1) * 2 };
    (((1 << 28) - 1) / midpoint).isqrt().div_ceil(2)
}

/// URECPE.
pub fn unsigned_reciprocal_estimate(value: u32) -> u32 {
    const SHIFT: u32 = u32::BITS - PRECISION;
    if value < 1 << 31 { u32::MAX } else { reciprocal(value >> SHIFT) << SHIFT }
}

/// URSQRTE.
pub fn unsigned_root_estimate(value: u32) -> u32 {
    const SHIFT: u32 = u32::BITS - PRECISION;
    if value < 1 << 30 { u32::MAX } else { reciprocal_root(value >> SHIFT) << SHIFT }
}

/// The first bits of a significand, the leading one included.
fn leading_bits(value: Real) -> u32 {
    (value.widen_to(64).significand >> (64 - PRECISION)) as u32
}

impl Unit<'_> {
    /// FRECPE.
    pub fn reciprocal_estimate(&mut self, value: u64) -> u64 {
        self.on_numbers([value], |unit, [value]| {
            let real = unit.real(value);
            if unit.is_infinite(value) {
                unit.signed_like(value, 0)
            } else if unit.is_zero(value) {
                unit.divide_by_zero(value)
            } else if real.log2() < unit.format.min_exponent() - 2 {
                unit.overflow(real.negative, unit.environment.rounding())
            } else {
                let estimate = Real::integer(real.negative, reciprocal(leading_bits(real)).into());
                unit.round(estimate.scale(-real.log2() - PRECISION as i32))
            }
        })
    }

    /// FRSQRTE.
    pub fn root_estimate(&mut self, value: u64) -> u64 {
        self.on_numbers([value], |unit, [value]| {
            if unit.is_zero(value) {
                unit.divide_by_zero(value)
            } else if unit.format.is_negative(value) {
                unit.invalid()
            } else if unit.is_infinite(value) {
                0
            } else {
                let real = unit.real(value);
                let scaled = leading_bits(real) >> u32::from(real.log2() % 2 == 0);
                let estimate = Real::integer(false, reciprocal_root(scaled).into());
                unit.round(estimate.scale(-real.log2().div_euclid(2) - PRECISION as i32))
            }
        })
    }

    /// FRECPX: inverts the exponent field and clears the fraction.
    pub fn reciprocal_exponent(&mut self, value: u64) -> u64 {
        self.on_numbers([value], |unit, [value]| {
            let field = unit.format.infinity();
            let largest_finite = field - unit.format.smallest_normal();
            unit.signed_like(value, (!value & field).min(largest_finite))
        })
    }
}
