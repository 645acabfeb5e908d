//! Conversions between formats, to and from fixed point, and rounding to whole numbers.

use super::real::Real;
use super::{Environment, Format, Rounding, Unit};

/// A fixed-point type. With no fraction bits it is an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fixed {
    pub signed: bool,
    pub bits: u8,
    pub fraction_bits: u8,
}

impl Fixed {
    fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits)
    }

    fn largest_magnitude(self, negative: bool) -> u64 {
        match (self.signed, negative) {
            (true, _) => self.mask() / 2 + u64::from(negative),
            (false, true) => 0,
            (false, false) => self.mask(),
        }
    }

    fn negate_if(self, negative: bool, bits: u64) -> u64 {
        (if negative { bits.wrapping_neg() } else { bits }) & self.mask()
    }
}

impl Unit<'_> {
    /// Converts `value` from this unit's format to `target`.
    pub fn convert(&mut self, value: u64, target: Format, rounding: Rounding) -> u64 {
        let source = self.format;
        let value = self.operand(value);
        let negative = source.is_negative(value);
        let finite = source.magnitude(value) < source.infinity() || self.is_alternative_half();
        let mut output = Unit::new(target, self.environment);
        if finite {
            return output.round_with(Real::unpack(source, value), rounding);
        }
        match (source.is_nan(value), output.is_alternative_half()) {
            (false, false) => target.with_sign(negative, target.infinity()),
            (false, true) => output.saturate_alternative_half(negative),
            (true, true) => {
                output.environment.raise(Environment::INVALID);
                target.with_sign(negative, 0)
            }
            (true, false) => {
                let nan = self.propagate_nan(value);
                let payload = nan << (64 - source.fraction_bits()) >> (64 - target.fraction_bits());
                target.with_sign(source.is_negative(nan), target.infinity() | payload)
            }
        }
    }

    /// Converts to fixed point, saturating. A NaN gives zero.
    pub fn float_to_fixed(&mut self, value: u64, target: Fixed, rounding: Rounding) -> u64 {
        let value = self.operand(value);
        if self.format.is_nan(value) {
            self.environment.raise(Environment::INVALID);
            return 0;
        }
        let real = self.real(value).scale(target.fraction_bits.into());
        let limit = target.largest_magnitude(real.negative);
        let rounded = (real.exponent < 64).then(|| real.quantize(0, rounding));
        let (magnitude, flags) = match rounded {
            Some((whole, inexact)) if whole <= limit.into() => {
                (whole as u64, if inexact { Environment::INEXACT } else { 0 })
            }
            _ => (limit, Environment::INVALID),
        };
        self.environment.raise(flags);
        target.negate_if(real.negative, magnitude)
    }

    pub fn fixed_to_float(&mut self, value: u64, source: Fixed) -> u64 {
        let negative = source.signed && value >> (source.bits - 1) & 1 == 1;
        let whole = Real::integer(negative, source.negate_if(negative, value).into());
        self.round(whole.scale(-i32::from(source.fraction_bits)))
    }

    /// Rounds to a whole number. Only with `exact` does a change count as inexact.
    pub fn round_to_integral(&mut self, value: u64, rounding: Rounding, exact: bool) -> u64 {
        self.on_numbers([value], |unit, [value]| {
            let real = unit.real(value);
            if real.exponent >= 0 {
                return value;
            }
            let (whole, inexact) = real.quantize(0, rounding);
            if inexact && exact {
                unit.environment.raise(Environment::INEXACT);
            }
            unit.round(Real::integer(real.negative, whole))
        })
    }
}
