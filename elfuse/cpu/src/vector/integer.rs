//! Integer arithmetic, lane by lane. Lanes are read as exact numbers, and a result wraps unless
//! its operation saturates.

use super::{Lane, Part, Shape, Sign};
use crate::float::{Environment, unsigned_reciprocal_estimate, unsigned_root_estimate};

/// Operations whose operands have the lanes of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Integer {
    Add,
    Subtract,
    Multiply,
    HalvingAdd,
    RoundingHalvingAdd,
    HalvingSubtract,
    Maximum,
    Minimum,
    AbsoluteDifference,
    Absolute,
    Equal,
    Greater,
    GreaterOrEqual,
    ShiftLeft(u8),
    ShiftRight(u8),
    RoundingShiftRight(u8),
    /// Shifts by the low byte of the second operand: left, or right if that is negative.
    Shift {
        round: bool,
    },
    PolynomialMultiply,
    LeadingZeros,
    LeadingSigns,
    CountOnes,
    ReverseBits,
    ReciprocalEstimate,
    RootEstimate,
    SaturatingAdd,
    SaturatingSubtract,
    SaturatingAbsolute,
    /// Adds a second operand of the opposite signedness.
    SaturatingAddMixed,
    SaturatingShift {
        round: bool,
    },
    /// Shifts left into a result of this signedness.
    SaturatingShiftLeft(u8, Sign),
    /// The high half of twice the product.
    SaturatingMultiplyHigh {
        round: bool,
    },
}

impl Integer {
    pub fn shift_right(amount: u32, round: bool) -> Self {
        if round { Self::RoundingShiftRight(amount as u8) } else { Self::ShiftRight(amount as u8) }
    }

    pub fn saturates(self) -> bool {
        matches!(
            self,
            Self::SaturatingAdd
                | Self::SaturatingSubtract
                | Self::SaturatingAbsolute
                | Self::SaturatingAddMixed
                | Self::SaturatingShift { .. }
                | Self::SaturatingShiftLeft(..)
                | Self::SaturatingMultiplyHigh { .. }
        )
    }

    pub(super) fn evaluate(
        self,
        sign: Sign,
        shape: Shape,
        first: u128,
        second: u128,
        environment: &mut Environment,
    ) -> u128 {
        let lane = shape.lane;
        let (second_sign, result_sign) = match self {
            Self::SaturatingAddMixed => (sign.opposite(), sign),
            Self::SaturatingShiftLeft(_, result_sign) => (sign, result_sign),
            _ => (sign, sign),
        };
        let saturates = self.saturates();
        shape.build(|index| {
            let left = lane.number(sign, first, index);
            let exact = self.exact(lane, left, lane.number(second_sign, second, index));
            if saturates { saturate(exact, lane, result_sign, environment) } else { exact as u64 }
        })
    }

    fn exact(self, lane: Lane, left: i128, right: i128) -> i128 {
        let leading_zeros = |number: i128| {
            i128::from((number as u64 & lane.mask()).leading_zeros() + lane.bits() - u64::BITS)
        };
        match self {
            Self::Add | Self::SaturatingAdd | Self::SaturatingAddMixed => left + right,
            Self::Subtract | Self::SaturatingSubtract => left - right,
            Self::Multiply => left.wrapping_mul(right),
            Self::HalvingAdd => (left + right) >> 1,
            Self::RoundingHalvingAdd => (left + right + 1) >> 1,
            Self::HalvingSubtract => (left - right) >> 1,
            Self::Maximum => left.max(right),
            Self::Minimum => left.min(right),
            Self::AbsoluteDifference => (left - right).abs(),
            Self::Absolute | Self::SaturatingAbsolute => left.abs(),
            Self::Equal => -i128::from(left == right),
            Self::Greater => -i128::from(left > right),
            Self::GreaterOrEqual => -i128::from(left >= right),
            Self::ShiftLeft(amount) | Self::SaturatingShiftLeft(amount, _) => left << amount,
            Self::ShiftRight(amount) => left >> amount,
            Self::RoundingShiftRight(amount) => shift_right(left, amount.into(), true),
            Self::Shift { round } | Self::SaturatingShift { round } => {
                shift(left, right as i8, round)
            }
            Self::PolynomialMultiply => carryless_product(left as u64, right as u64) as i128,
            Self::LeadingZeros => leading_zeros(left),
            Self::LeadingSigns => leading_zeros(left.max(!left)) - 1,
            Self::CountOnes => (left as u8).count_ones().into(),
            Self::ReverseBits => (left as u8).reverse_bits().into(),
            Self::ReciprocalEstimate => unsigned_reciprocal_estimate(left as u32).into(),
            Self::RootEstimate => unsigned_root_estimate(left as u32).into(),
            Self::SaturatingMultiplyHigh { round } => {
                shift_right(left * right, lane.bits() - 1, round)
            }
        }
    }
}

/// Operations that change the width of lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resize {
    /// Extends the lanes of one half of the operand.
    Widen(Part),
    /// The full products of the lanes of one half of each operand.
    MultiplyLong(Part),
    /// Halves the width of each lane, clamping it to the range of this signedness.
    Saturate(Sign),
}

impl Resize {
    pub(super) fn evaluate(
        self,
        sign: Sign,
        shape: Shape,
        first: u128,
        second: u128,
        environment: &mut Environment,
    ) -> u128 {
        let narrow = |vector, part, index| {
            shape.lane.narrower().number(sign, half(vector, part), index) as u64
        };
        shape.build(|index| match self {
            Self::Widen(part) => narrow(first, part, index),
            Self::MultiplyLong(part) => {
                narrow(first, part, index).wrapping_mul(narrow(second, part, index))
            }
            Self::Saturate(result_sign) => {
                let wide = shape.lane.wider().number(sign, first, index);
                saturate(wide, shape.lane, result_sign, environment)
            }
        })
    }
}

pub(super) fn polynomial_long(lane: Lane, part: Part, first: u128, second: u128) -> u128 {
    let operand = |vector, index| lane.get(half(vector, part), index);
    (0..8 / lane.bytes()).fold(0, |result, index| {
        let product = carryless_product(operand(first, index), operand(second, index));
        result | product << (2 * index * lane.bits())
    })
}

fn half(vector: u128, part: Part) -> u128 {
    vector >> (64 * part as u32)
}

fn saturate(number: i128, lane: Lane, sign: Sign, environment: &mut Environment) -> u64 {
    let least = if sign == Sign::Signed { -i128::from(lane.sign_bit()) } else { 0 };
    let clamped = number.clamp(least, least + i128::from(lane.mask()));
    if clamped != number {
        environment.raise(Environment::SATURATED);
    }
    clamped as u64
}

fn shift(number: i128, amount: i8, round: bool) -> i128 {
    match amount {
        ..0 => shift_right(number, amount.unsigned_abs().into(), round),
        0..64 => number << amount,
        // No bit is left in any lane; this keeps the sign and is out of every lane's range.
        64.. => number.signum() << 64,
    }
}

/// Shifts right by at least one bit.
fn shift_right(number: i128, amount: u32, round: bool) -> i128 {
    ((number >> (amount - 1)) + i128::from(round)) >> 1
}

fn carryless_product(left: u64, right: u64) -> u128 {
    (0..u64::BITS - right.leading_zeros())
        .fold(0, |sum, bit| sum ^ (u128::from(left * (right >> bit & 1)) << bit))
}
