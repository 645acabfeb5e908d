//! Integer operations that wrap, on all 128 bits.

use super::shift::{self, shift_right};
use super::x86::*;
use crate::vector::{Integer, Lane, Part, Shape, Sign};

pub fn lower(
    code: &mut Code,
    op: Integer,
    sign: Sign,
    lane: Lane,
    result: Xmm,
    [left, right]: [Xmm; 2],
) -> Option<()> {
    match op {
        Integer::Add => add(code, lane, result, left, right),
        Integer::Subtract => subtract(code, lane, result, left, right),
        Integer::Multiply => multiply(code, lane, result, left, right)?,
        Integer::RoundingHalvingAdd if sign == Sign::Unsigned && lane <= Lane::H => {
            [vpavgb, vpavgw][lane as usize](code, result, left, right);
        }
        // A sum is the bits that differ, plus twice those that carry.
        Integer::HalvingAdd | Integer::RoundingHalvingAdd | Integer::HalvingSubtract => {
            vpxor(code, T0, left, right);
            shift_right(code, sign, lane, T0, T0, 1);
            if op == Integer::HalvingAdd {
                vpand(code, T1, left, right);
                add(code, lane, result, T0, T1);
            } else if op == Integer::RoundingHalvingAdd {
                vpor(code, T1, left, right);
                subtract(code, lane, result, T1, T0);
            } else {
                vpandn(code, T1, left, right);
                subtract(code, lane, result, T0, T1);
            }
        }
        Integer::Maximum => maximum(sign, lane)?(code, result, left, right),
        Integer::Minimum => minimum(sign, lane)?(code, result, left, right),
        Integer::AbsoluteDifference => {
            maximum(sign, lane)?(code, T0, left, right);
            minimum(sign, lane)?(code, T1, left, right);
            subtract(code, lane, result, T0, T1);
        }
        Integer::Absolute => absolute(code, lane, result, left),
        Integer::Equal => equal(code, lane, result, left, right),
        Integer::Greater => compare(code, sign, lane, result, left, right),
        Integer::GreaterOrEqual => match maximum(sign, lane) {
            Some(maximum) => {
                maximum(code, T0, left, right);
                equal(code, lane, result, T0, left);
            }
            None => {
                compare(code, sign, lane, T0, right, left);
                vpxor(code, result, T0, u128::MAX);
            }
        },
        Integer::ShiftLeft(amount) => shift::shift_left(code, lane, result, left, amount),
        Integer::ShiftRight(amount) => shift_right(code, sign, lane, result, left, amount),
        Integer::RoundingShiftRight(amount) => {
            shift_right(code, sign, lane, T0, left, amount - 1);
            shift_right(code, sign, lane, T1, T0, 1);
            subtract(code, lane, result, T0, T1);
        }
        Integer::Shift { round } => {
            shift::ByLanes { sign, round }.lower(code, lane, result, left, right)?
        }
        Integer::CountOnes => {
            by_nibbles(code, left, u8::count_ones);
            vpaddb(code, result, T0, T1);
        }
        Integer::ReverseBits => {
            by_nibbles(code, left, |byte| byte.reverse_bits().into());
            vpor(code, result, T0, T1);
        }
        Integer::LeadingZeros if lane <= Lane::S => leading_zeros(code, lane, result, left),
        _ => return None,
    }
    Some(())
}

pub fn widen(code: &mut Code, sign: Sign, part: Part, wide: Lane, result: Xmm, source: Xmm) {
    match (part, sign) {
        (Part::First, _) => extend(code, sign, wide, result, source),
        (Part::Second, Sign::Unsigned) => unpack_high(code, wide.narrower(), result, source, 0),
        (Part::Second, Sign::Signed) => {
            vpshufd(code, result, source, SWAP_HALVES);
            extend(code, sign, wide, result, result);
        }
    }
}

pub fn multiply_long(
    code: &mut Code,
    sign: Sign,
    part: Part,
    wide: Lane,
    result: Xmm,
    [left, right]: [Xmm; 2],
) {
    widen(code, sign, part, wide, T0, left);
    widen(code, sign, part, wide, T1, right);
    let halves = if sign == Sign::Signed { vpmuldq } else { vpmuludq };
    [vpmullw, vpmulld, halves][wide as usize - 1](code, result, T0, T1);
}

pub fn absolute(code: &mut Code, lane: Lane, result: Xmm, source: Xmm) {
    if lane < Lane::D {
        return [vpabsb, vpabsw, vpabsd][lane as usize](code, result, source);
    }
    vpxor(code, T1, T1, T1);
    vpcmpgtq(code, T1, T1, source);
    vpxor(code, result, source, T1);
    vpsubq(code, result, result, T1);
}

fn maximum(sign: Sign, lane: Lane) -> Option<Binary> {
    let instructions: [[Binary; 3]; 2] = [[vpmaxsb, vpmaxsw, vpmaxsd], [vpmaxub, vpmaxuw, vpmaxud]];
    instructions[sign as usize].get(lane as usize).copied()
}

fn minimum(sign: Sign, lane: Lane) -> Option<Binary> {
    let instructions: [[Binary; 3]; 2] = [[vpminsb, vpminsw, vpminsd], [vpminub, vpminuw, vpminud]];
    instructions[sign as usize].get(lane as usize).copied()
}

fn compare(code: &mut Code, sign: Sign, lane: Lane, result: Xmm, left: Xmm, right: Xmm) {
    if sign == Sign::Signed {
        return greater(code, lane, result, left, right);
    }
    vpxor(code, T0, left, splat(lane, lane.sign_bit()));
    vpxor(code, T1, right, splat(lane, lane.sign_bit()));
    greater(code, lane, result, T0, T1);
}

fn multiply(code: &mut Code, lane: Lane, result: Xmm, left: Xmm, right: Xmm) -> Option<()> {
    match lane {
        // The odd bytes and the even ones, each in 16-bit lanes.
        Lane::B => {
            vpsrlw(code, T0, left, 8);
            vpand(code, T1, right, splat(Lane::H, 0xff00));
            vpmullw(code, T0, T0, T1);
            vpmullw(code, T1, left, right);
            vpand(code, T1, T1, splat(Lane::H, 0x00ff));
            vpor(code, result, T0, T1);
        }
        Lane::H => vpmullw(code, result, left, right),
        Lane::S => vpmulld(code, result, left, right),
        Lane::D => return None,
    }
    Some(())
}

/// Leaves `function` of each byte's low nibble in T0, and of its high nibble, in place, in T1.
fn by_nibbles(code: &mut Code, source: Xmm, function: impl Fn(u8) -> u32) {
    for (target, shift) in [(T0, 0), (T1, 4)] {
        vpsrlw(code, T2, source, shift);
        vpand(code, T2, T2, splat(Lane::B, 0x0f));
        let table = Shape::full(Lane::B).build(|nibble| function((nibble as u8) << shift).into());
        vmovaps(code, target, table);
        vpshufb(code, target, target, T2);
    }
}

/// Counts in each byte, adds its distance from the top of its lane, and takes the least.
fn leading_zeros(code: &mut Code, lane: Lane, result: Xmm, source: Xmm) {
    by_nibbles(code, source, |byte| if byte == 0 { lane.bits() } else { byte.leading_zeros() });
    vpminub(code, T0, T0, T1);
    let distances = Shape::full(Lane::B).build(|byte| u64::from(8 * (!byte % lane.bytes())));
    vpaddb(code, T0, T0, distances);
    for step in 0..lane as u8 {
        vpsrld(code, T1, T0, 8 << step);
        vpminub(code, T0, T0, T1);
    }
    vpand(code, result, T0, splat(lane, 0xff));
}
