//! What every operation shares: reading operands, choosing a NaN and rounding the result.

use super::real::Real;
use super::{Environment, Format, Rounding};

/// Floating-point operations in one format, under the modes of an [`Environment`].
pub struct Unit<'a> {
    pub(super) format: Format,
    pub(super) environment: &'a mut Environment,
}

impl<'a> Unit<'a> {
    pub fn new(format: Format, environment: &'a mut Environment) -> Self {
        Self { format, environment }
    }

    pub(super) fn flushes_to_zero(&self) -> bool {
        self.environment.has_mode(Environment::FLUSH_TO_ZERO) && self.format != Format::Half
    }

    /// Arm's alternative half precision gives up infinities and NaNs for one more exponent.
    pub(super) fn is_alternative_half(&self) -> bool {
        self.format == Format::Half && self.environment.has_mode(Environment::ALTERNATIVE_HALF)
    }

    /// An operand as the operation sees it: in flush-to-zero mode a denormal is a zero.
    pub(super) fn operand(&mut self, bits: u64) -> u64 {
        let denormal = (1..self.format.smallest_normal()).contains(&self.format.magnitude(bits));
        if denormal && self.flushes_to_zero() {
            self.environment.raise(Environment::INPUT_DENORMAL);
            return bits & self.format.sign_bit();
        }
        bits
    }

    /// Applies `operation`, unless an operand is a NaN and so decides the result.
    pub(super) fn on_numbers<const N: usize>(
        &mut self,
        operands: [u64; N],
        operation: impl FnOnce(&mut Self, [u64; N]) -> u64,
    ) -> u64 {
        let format = self.format;
        let operands = operands.map(|bits| self.operand(bits));
        let Some(first_nan) = operands.into_iter().find(|&bits| format.is_nan(bits)) else {
            return operation(self, operands);
        };
        let signaling = operands.into_iter().find(|&bits| format.is_signaling(bits));
        self.propagate_nan(signaling.unwrap_or(first_nan))
    }

    pub(super) fn propagate_nan(&mut self, nan: u64) -> u64 {
        if self.format.is_signaling(nan) {
            self.environment.raise(Environment::INVALID);
        }
        if self.environment.has_mode(Environment::DEFAULT_NAN) {
            return self.format.default_nan();
        }
        nan | self.format.quiet_bit()
    }

    pub(super) fn invalid(&mut self) -> u64 {
        self.environment.raise(Environment::INVALID);
        self.format.default_nan()
    }

    pub(super) fn is_zero(&self, bits: u64) -> bool {
        self.format.magnitude(bits) == 0
    }

    pub(super) fn is_infinite(&self, bits: u64) -> bool {
        self.format.magnitude(bits) == self.format.infinity()
    }

    /// `magnitude` with the sign of the number `like`.
    pub(super) fn signed_like(&self, like: u64, magnitude: u64) -> u64 {
        like & self.format.sign_bit() | magnitude
    }

    pub(super) fn real(&self, bits: u64) -> Real {
        Real::unpack(self.format, bits)
    }

    pub(super) fn round(&mut self, value: Real) -> u64 {
        self.round_with(value, self.environment.rounding())
    }

    pub(super) fn round_with(&mut self, value: Real, rounding: Rounding) -> u64 {
        let format = self.format;
        let zero = format.with_sign(value.negative, 0);
        if value.is_zero() {
            return zero;
        }
        // Arm judges tininess before rounding, where x86 judges it after.
        let tiny = value.log2() < format.min_exponent();
        if tiny && self.flushes_to_zero() {
            self.environment.raise(Environment::UNDERFLOW);
            return zero;
        }
        let exponent = value.log2().max(format.min_exponent());
        let (significand, inexact) =
            value.quantize(exponent - format.fraction_bits() as i32, rounding);
        // The implicit bit, and any carry out of the fraction, add to the exponent field.
        let field = u128::from(exponent.abs_diff(format.min_exponent()));
        let magnitude = (field << format.fraction_bits()) + significand;
        if self.is_alternative_half() {
            if magnitude >= format.sign_bit().into() {
                return self.saturate_alternative_half(value.negative);
            }
        } else if magnitude >= format.infinity().into() {
            return self.overflow(value.negative, rounding);
        }
        if inexact {
            let underflow = if tiny { Environment::UNDERFLOW } else { 0 };
            self.environment.raise(Environment::INEXACT | underflow);
        }
        zero | magnitude as u64
    }

    pub(super) fn overflow(&mut self, negative: bool, rounding: Rounding) -> u64 {
        self.environment.raise(Environment::OVERFLOW | Environment::INEXACT);
        let stays_finite = !rounding.overflows_to_infinity(negative);
        self.format.with_sign(negative, self.format.infinity() - u64::from(stays_finite))
    }

    pub(super) fn saturate_alternative_half(&mut self, negative: bool) -> u64 {
        self.environment.raise(Environment::INVALID);
        self.format.with_sign(negative, self.format.sign_bit() - 1)
    }
}
