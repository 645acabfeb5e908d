//! Integer operations that saturate. Where programs rely on it, the host saturates too and FPSR.QC
//! is set in line; where it is an accident, the fallback takes over.

use super::guards::fall_back_if_any;
use super::shift::{ByLanes, shift_left, shift_right};
use super::x86::*;
use crate::vector::{Integer, Lane, Shape, Sign};

pub fn lower(
    code: &mut Code,
    op: Integer,
    sign: Sign,
    shape: Shape,
    result: Xmm,
    [left, right]: [Xmm; 2],
) -> Option<()> {
    let lane = shape.lane;
    let least = splat(lane, lane.sign_bit());
    code.clobber_flags();
    match (op, lane) {
        (Integer::SaturatingAdd | Integer::SaturatingSubtract, _) => {
            let subtracts = op == Integer::SaturatingSubtract;
            if lane <= Lane::H {
                narrow_sum(code, subtracts, sign, shape, left, right);
            } else {
                wide_sum(code, subtracts, sign, shape, left, right);
            }
        }
        // These three wrap to the least number when they overflow, and never else reach it.
        (Integer::SaturatingAbsolute, _) => super::integer::absolute(code, lane, T0, left),
        (Integer::SaturatingMultiplyHigh { round }, Lane::H) => {
            multiply_high_halfwords(code, round, left, right);
        }
        (Integer::SaturatingMultiplyHigh { round }, _) => {
            multiply_high_words(code, round, left, right);
        }
        (Integer::SaturatingShiftLeft(amount, to), _) => {
            shift_left_saturating(code, [sign, to], shape, left, amount);
        }
        // Only a shift to the left can saturate.
        (Integer::SaturatingShift { round }, Lane::H | Lane::S) => {
            vpcmpgtb(code, T0, right, 0);
            fall_back_if_any(code, T0, shape.splat(0xff));
            ByLanes { sign, round }.lower(code, lane, result, left, right)?;
            keep(code, shape, result, result);
            return Some(());
        }
        // Offset by half its range, the first operand has the signedness of the second.
        (Integer::SaturatingAddMixed, Lane::B | Lane::H) => {
            vpxor(code, T2, left, least);
            narrow_sum(code, false, sign.opposite(), shape, T2, right);
            vpxor(code, T0, T0, least);
        }
        _ => return None,
    }
    if matches!(op, Integer::SaturatingAbsolute | Integer::SaturatingMultiplyHigh { .. }) {
        equal(code, lane, T1, T0, least);
        fall_back_if_any(code, T1, shape.mask());
    }
    keep(code, shape, result, T0);
    Some(())
}

pub fn narrow(code: &mut Code, [from, to]: [Sign; 2], shape: Shape, result: Xmm, source: Xmm) {
    let wide = shape.wider();
    code.clobber_flags();
    if shape.lane == Lane::S {
        vpshufd(code, T0, source, order([0, 2, 0, 2]));
        extend(code, to, wide.lane, T1, T0);
        vpxor(code, T1, T1, source);
        fall_back_if_any(code, T1, wide.mask());
        return keep(code, shape, result, T0);
    }
    let packs: [[Binary; 2]; 2] = [[vpacksswb, vpackssdw], [vpackuswb, vpackusdw]];
    let pack = packs[to as usize][shape.lane as usize];
    let mut signed = source;
    if from == Sign::Unsigned {
        signed = T0;
        let largest = splat(wide.lane, shape.lane.mask());
        [vpminuw, vpminud][shape.lane as usize](code, signed, source, largest);
    }
    pack(code, T0, signed, signed);
    extend(code, to, wide.lane, T1, T0);
    note_saturation(code, T1, source, wide.mask());
    keep(code, shape, result, T0);
}

/// Sets FPSR.QC if `scratch`, which is lost, differs from `other` under `mask`.
fn note_saturation(code: &mut Code, scratch: Xmm, other: Xmm, mask: u128) {
    vpxor(code, scratch, scratch, other);
    vptest(code, scratch, mask);
    code.raise_saturated_unless_zero();
}

/// Leaves the result in T0, as do the functions below.
fn narrow_sum(code: &mut Code, subtracts: bool, sign: Sign, shape: Shape, left: Xmm, right: Xmm) {
    let sums: [[Binary; 2]; 2] = [[vpaddsb, vpaddsw], [vpaddusb, vpaddusw]];
    let differences: [[Binary; 2]; 2] = [[vpsubsb, vpsubsw], [vpsubusb, vpsubusw]];
    let (saturating, wrapping) =
        if subtracts { (differences, subtract as WrappingSum) } else { (sums, add as WrappingSum) };
    saturating[sign as usize][shape.lane as usize](code, T0, left, right);
    wrapping(code, shape.lane, T1, left, right);
    note_saturation(code, T1, T0, shape.mask());
}

type WrappingSum = fn(&mut Code, Lane, Xmm, Xmm, Xmm);

fn wide_sum(code: &mut Code, subtracts: bool, sign: Sign, shape: Shape, left: Xmm, right: Xmm) {
    let lane = shape.lane;
    // A difference overflows when the sum that undoes it does.
    let [total, term] = if subtracts {
        subtract(code, lane, T0, left, right);
        [left, T0]
    } else {
        add(code, lane, T0, left, right);
        [T0, left]
    };
    let signs = shape.splat(lane.sign_bit());
    if sign == Sign::Signed {
        vpxor(code, T1, total, term);
        vpxor(code, T2, total, right);
        vpand(code, T1, T1, T2);
        return fall_back_if_any(code, T1, signs);
    }
    vpxor(code, T1, term, signs);
    vpxor(code, T2, total, signs);
    greater(code, lane, T1, T1, T2);
    if subtracts {
        vpandn(code, T0, T1, T0)
    } else {
        vpor(code, T0, T1, T0)
    }
    vptest(code, T1, shape.mask());
    code.raise_saturated_unless_zero();
}

fn shift_left_saturating(
    code: &mut Code,
    [from, to]: [Sign; 2],
    shape: Shape,
    value: Xmm,
    amount: u8,
) {
    let lane = shape.lane;
    // T1 marks the lanes that fit: those that shift back to what they were.
    shift_left(code, lane, T0, value, amount);
    shift_right(code, to, lane, T1, T0, amount);
    equal(code, lane, T1, T1, value);
    // T2 has the limits, from a mask of the negative lanes.
    shift_right(code, Sign::Signed, lane, T2, value, lane.bits() as u8 - 1);
    match (from, to) {
        (_, Sign::Signed) => vpxor(code, T2, T2, splat(lane, !lane.sign_bit())),
        (Sign::Unsigned, _) => vpcmpeqb(code, T2, T2, T2),
        (Sign::Signed, _) => {
            vpandn(code, T1, T2, T1);
            vpxor(code, T2, T2, u128::MAX);
        }
    }
    vpand(code, T0, T0, T1);
    vpandn(code, T2, T1, T2);
    vpor(code, T0, T0, T2);
    vpxor(code, T1, T1, u128::MAX);
    vptest(code, T1, shape.mask());
    code.raise_saturated_unless_zero();
}

fn multiply_high_halfwords(code: &mut Code, round: bool, left: Xmm, right: Xmm) {
    if round {
        return vpmulhrsw(code, T0, left, right);
    }
    vpmulhw(code, T0, left, right);
    vpmullw(code, T1, left, right);
    vpaddw(code, T0, T0, T0);
    vpsrlw(code, T1, T1, 15);
    vpor(code, T0, T0, T1);
}

fn multiply_high_words(code: &mut Code, round: bool, left: Xmm, right: Xmm) {
    vpsrlq(code, T1, left, 32);
    vpsrlq(code, T2, right, 32);
    vpmuldq(code, T1, T1, T2);
    vpmuldq(code, T0, left, right);
    if round {
        vpaddq(code, T0, T0, splat(Lane::D, 1 << 30));
        vpaddq(code, T1, T1, splat(Lane::D, 1 << 30));
    }
    vpsrlq(code, T0, T0, 31);
    vpaddq(code, T1, T1, T1);
    vpblendw(code, T0, T0, T1, 0b1100_1100);
}
