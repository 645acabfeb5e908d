//! Floating point, lane by lane. A scalar is a shape of one lane.

use std::cmp::Ordering;

use super::{Lane, Shape, Sign};
use crate::float::{Environment, Fixed, Rounding, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Float {
    Add,
    Subtract,
    Multiply,
    MultiplyExtended,
    Divide,
    SquareRoot,
    /// The first operand plus the product of the other two, rounded once.
    MultiplyAdd {
        negate_addend: bool,
        negate_product: bool,
    },
    /// The operand that is greater, or less, than the other.
    Extreme(Ordering),
    /// The same, but a quiet NaN yields to a number.
    ExtremeNumber(Ordering),
    Equal,
    Greater,
    GreaterOrEqual,
    /// The NZCV register that FCMP or, if `signaling`, FCMPE leaves.
    Compare {
        signaling: bool,
    },
    ReciprocalEstimate,
    ReciprocalStep,
    ReciprocalExponent,
    RootEstimate,
    RootStep,
    /// Rounds to a whole number; with no `rounding`, as FPCR says.
    RoundToIntegral {
        rounding: Option<Rounding>,
        exact: bool,
    },
    Convert {
        from: Lane,
        rounding: Option<Rounding>,
    },
    ToFixed {
        from: Lane,
        sign: Sign,
        fraction_bits: u8,
        rounding: Rounding,
    },
    FromFixed {
        from: Lane,
        sign: Sign,
        fraction_bits: u8,
    },
}

impl Float {
    /// The width of the operands' lanes, given that of the result's.
    pub fn operand_lane(self, result: Lane) -> Lane {
        match self {
            Self::Convert { from, .. }
            | Self::ToFixed { from, .. }
            | Self::FromFixed { from, .. } => from,
            _ => result,
        }
    }

    /// The flags that stand for the outcome of a comparison.
    pub fn nzcv(order: Option<Ordering>) -> u64 {
        let flags = match order {
            Some(Ordering::Less) => 0b1000,
            Some(Ordering::Equal) => 0b0110,
            Some(Ordering::Greater) => 0b0010,
            None => 0b0011,
        };
        flags << 28
    }

    pub(super) fn evaluate(
        self,
        shape: Shape,
        operands: [u128; 3],
        environment: &mut Environment,
    ) -> u128 {
        let lane = self.operand_lane(shape.lane);
        shape.build(|index| {
            self.on_lane(shape.lane, operands.map(|vector| lane.get(vector, index)), environment)
        })
    }

    fn on_lane(self, result: Lane, operands: [u64; 3], environment: &mut Environment) -> u64 {
        let [first, second, third] = operands;
        let current_rounding = environment.rounding();
        let float_lane = match self {
            Self::FromFixed { .. } => result,
            _ => self.operand_lane(result),
        };
        let mut unit = Unit::new(float_lane.format(), environment);
        let negate_if = |negate, bits: u64| if negate { bits ^ result.sign_bit() } else { bits };
        let mask_if = |holds: bool| if holds { u64::MAX } else { 0 };
        match self {
            Self::Add => unit.add(first, second),
            Self::Subtract => unit.subtract(first, second),
            Self::Multiply => unit.multiply(first, second),
            Self::MultiplyExtended => unit.multiply_extended(first, second),
            Self::Divide => unit.divide(first, second),
            Self::SquareRoot => unit.square_root(first),
            Self::MultiplyAdd { negate_addend, negate_product } => unit.multiply_add(
                negate_if(negate_addend, first),
                negate_if(negate_product, second),
                third,
            ),
            Self::Extreme(wanted) => unit.extreme(first, second, wanted),
            Self::ExtremeNumber(wanted) => unit.extreme_number(first, second, wanted),
            Self::Equal => mask_if(unit.compare(first, second, false).is_some_and(Ordering::is_eq)),
            Self::Greater => {
                mask_if(unit.compare(first, second, true).is_some_and(Ordering::is_gt))
            }
            Self::GreaterOrEqual => {
                mask_if(unit.compare(first, second, true).is_some_and(Ordering::is_ge))
            }
            Self::Compare { signaling } => Self::nzcv(unit.compare(first, second, signaling)),
            Self::ReciprocalEstimate => unit.reciprocal_estimate(first),
            Self::ReciprocalStep => unit.reciprocal_step(first, second),
            Self::ReciprocalExponent => unit.reciprocal_exponent(first),
            Self::RootEstimate => unit.root_estimate(first),
            Self::RootStep => unit.root_step(first, second),
            Self::RoundToIntegral { rounding, exact } => {
                unit.round_to_integral(first, rounding.unwrap_or(current_rounding), exact)
            }
            Self::Convert { rounding, .. } => {
                unit.convert(first, result.format(), rounding.unwrap_or(current_rounding))
            }
            Self::ToFixed { sign, fraction_bits, rounding, .. } => {
                unit.float_to_fixed(first, fixed(result, sign, fraction_bits), rounding)
            }
            Self::FromFixed { from, sign, fraction_bits } => {
                unit.fixed_to_float(first, fixed(from, sign, fraction_bits))
            }
        }
    }
}

fn fixed(lane: Lane, sign: Sign, fraction_bits: u8) -> Fixed {
    Fixed { signed: sign == Sign::Signed, bits: lane.bits() as u8, fraction_bits }
}
