//! Shuffles. What a permutation does is found by evaluating it on numbered bytes.

use super::x86::*;
use crate::float::Environment;
use crate::vector::{Lane, Op, Part, Permute, Shape};

/// For each byte of a result, where it comes from: 0 to 15 in the first operand, 16 to 31 in the
/// second, or [`ZERO`].
type Pattern = [u8; 16];

/// As for PSHUFB, the top bit is set.
const ZERO: u8 = 0xff;
const SECOND: u8 = 16;

pub fn lower(code: &mut Code, op: Permute, shape: Shape, result: Xmm, [first, second]: [Xmm; 2]) {
    let lane = shape.lane;
    match (op, shape.bytes(), lane) {
        (Permute::Keep, ..) => keep(code, shape, result, first),
        (Permute::Zip(Part::First), ..) => {
            [vpunpcklbw, vpunpcklwd, vpunpckldq, vpunpcklqdq][lane as usize](
                code, result, first, second,
            );
            keep(code, shape, result, result);
        }
        (Permute::Zip(Part::Second), 16, _) => unpack_high(code, lane, result, first, second),
        (Permute::Extract(start), 16, _) => {
            vpalignr(code, result, second, first, start << lane as u8);
        }
        (Permute::Insert { to, from }, 16, Lane::S) => {
            vinsertps(code, result, first, second, from << 6 | to << 4);
        }
        (Permute::Insert { to: 0, from }, 16, Lane::D) => {
            vshufps(code, result, second, first, order([2 * from, 2 * from + 1, 2, 3]));
        }
        _ => shuffle(code, pattern(op, shape, first == second), result, first, second),
    }
}

fn pattern(op: Permute, shape: Shape, one_operand: bool) -> Pattern {
    // Bytes are numbered from one, so that zero stands for itself.
    let numbered =
        |start: u8| Shape::full(Lane::B).build(|at| u64::from(start) + u64::from(at) + 1);
    let operands = [numbered(0), numbered(if one_operand { 0 } else { SECOND }), 0];
    let shuffled = Op::Permute(op, shape).evaluate(operands, &mut Environment::default());
    shuffled.to_le_bytes().map(|number| number.wrapping_sub(1))
}

fn shuffle(code: &mut Code, pattern: Pattern, result: Xmm, first: Xmm, second: Xmm) {
    let from = |start: u8| {
        let is_own = |byte: &u8| (start..start + SECOND).contains(byte);
        let own = pattern.map(|byte| if is_own(&byte) { byte - start } else { ZERO });
        u128::from_le_bytes(own)
    };
    match words(pattern) {
        Some(words @ [0..4, 0..4, 0..4, 0..4]) => vpshufd(code, result, first, order(words)),
        Some(words @ [0..4, 0..4, 4..8, 4..8]) => {
            vshufps(code, result, first, second, order(words.map(|word| word % 4)));
        }
        _ if from(SECOND) == u128::MAX => vpshufb(code, result, first, from(0)),
        _ => {
            vpshufb(code, T0, first, from(0));
            vpshufb(code, T1, second, from(SECOND));
            vpor(code, result, T0, T1);
        }
    }
}

/// The same pattern in 32-bit lanes, if it moves only whole ones.
fn words(pattern: Pattern) -> Option<[u8; 4]> {
    let words = [0, 4, 8, 12].map(|at| pattern[at] / 4);
    (0..16).all(|at| pattern[at] == 4 * words[at / 4] + at as u8 % 4).then_some(words)
}
