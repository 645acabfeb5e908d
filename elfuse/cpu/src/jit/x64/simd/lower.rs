//! The choice of code for each vector operation.

use super::x86::*;
use super::{crypto, float, integer, permute, saturating};
use crate::vector::{Lane, Logic, Op, Resize};

/// Emits `op` for a host with x86-64-v3. Gives `None`, having emitted nothing, if the operation
/// has to be evaluated instead. The same goes for every `lower` below this one.
pub fn lower(code: &mut Code, op: Op, result: Xmm, operands: [Xmm; 3]) -> Option<()> {
    let [first, second, third] = operands;
    let pair = [first, second];
    match op {
        Op::Logic(Logic::And) => vpand(code, result, first, second),
        Op::Logic(Logic::Clear) => vpandn(code, result, second, first),
        Op::Logic(Logic::Or) => vpor(code, result, first, second),
        Op::Logic(Logic::Xor) => vpxor(code, result, first, second),
        Op::Logic(Logic::Select) => {
            vpand(code, T0, first, second);
            vpandn(code, T1, first, third);
            vpor(code, result, T0, T1);
        }
        Op::Integer(op, sign, shape) if op.saturates() => {
            saturating::lower(code, op, sign, shape, result, pair)?;
        }
        Op::Integer(op, sign, shape) => {
            integer::lower(code, op, sign, shape.lane, result, pair)?;
            keep(code, shape, result, result);
        }
        Op::Resize(Resize::Widen(part), sign, shape) => {
            integer::widen(code, sign, part, shape.lane, result, first);
            keep(code, shape, result, result);
        }
        Op::Resize(Resize::MultiplyLong(part), sign, shape) => {
            integer::multiply_long(code, sign, part, shape.lane, result, pair);
            keep(code, shape, result, result);
        }
        Op::Resize(Resize::Saturate(to), from, shape) => {
            saturating::narrow(code, [from, to], shape, result, first);
        }
        Op::Float(op, shape) => float::lower(code, op, shape, result, operands)?,
        Op::Permute(op, shape) => permute::lower(code, op, shape, result, pair),
        Op::Lookup => {
            // PSHUFB gives zero where the top bit of an index is set.
            vpaddusb(code, T0, second, splat(Lane::B, 0x80 - 16));
            vpshufb(code, result, first, T0);
        }
        Op::PolynomialLong(lane, part) => crypto::polynomial(code, lane, part, result, pair)?,
        Op::Aes(op) => crypto::aes(code, op, result, first)?,
        Op::Sha(op) => crypto::sha(code, op, result, operands)?,
    }
    Some(())
}
