//! The set of operations.

use super::{Aes, Float, Integer, Lane, Part, Permute, Resize, Sha, Shape, Sign};
use crate::float::Environment;

/// An operation on up to three vectors. A [`Shape`] is always that of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Logic(Logic),
    Integer(Integer, Sign, Shape),
    Resize(Resize, Sign, Shape),
    Float(Float, Shape),
    Permute(Permute, Shape),
    /// Each byte of the second operand picks a byte of the first, or zero if it is over 15.
    Lookup,
    /// Multiplies polynomials over GF(2), taken in lanes of this width from one half of each
    /// operand, into lanes twice as wide.
    PolynomialLong(Lane, Part),
    Aes(Aes),
    Sha(Sha),
}

/// Bitwise operations on whole vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Logic {
    And,
    /// The first operand without the bits of the second.
    Clear,
    Or,
    Xor,
    /// Bits of the second operand where the first has ones, and of the third elsewhere.
    Select,
}

impl Op {
    /// The result. Operands that the operation does not take are ignored.
    pub fn evaluate(self, operands: [u128; 3], environment: &mut Environment) -> u128 {
        let [first, second, third] = operands;
        match self {
            Self::Logic(Logic::And) => first & second,
            Self::Logic(Logic::Clear) => first & !second,
            Self::Logic(Logic::Or) => first | second,
            Self::Logic(Logic::Xor) => first ^ second,
            Self::Logic(Logic::Select) => first & second | !first & third,
            Self::Integer(op, sign, shape) => op.evaluate(sign, shape, first, second, environment),
            Self::Resize(op, sign, shape) => op.evaluate(sign, shape, first, second, environment),
            Self::Float(op, shape) => op.evaluate(shape, operands, environment),
            Self::Permute(op, shape) => op.evaluate(shape, first, second),
            Self::Lookup => super::permute::lookup(first, second),
            Self::PolynomialLong(lane, part) => {
                super::integer::polynomial_long(lane, part, first, second)
            }
            Self::Aes(op) => op.evaluate(first),
            Self::Sha(op) => op.evaluate(operands),
        }
    }
}
