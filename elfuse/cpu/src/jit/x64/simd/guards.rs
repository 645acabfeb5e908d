//! Checks that send a floating-point operation to the fallback where x86 and Arm part ways.
//!
//! The two agree on every result and flag, except that:
//!
//! - they choose different NaNs;
//! - a result that rounds up to the smallest normal number underflows only on Arm;
//! - Arm's flush-to-zero mode raises other flags than x86's, which therefore stays off.
//!
//! In the first two cases x86 raises no flag that Arm would not, so the result is checked
//! afterwards. In the third the operands are checked first.

use super::x86::*;
use crate::float::Environment;
use crate::jit::x64::assembler::emit;
use crate::vector::{Lane, Shape};

const UNORDERED: u8 = 3;

pub fn compare_lanes(
    code: &mut Code,
    lane: Lane,
    predicate: u8,
    result: Xmm,
    left: Xmm,
    right: Xmm,
) {
    let compare = if lane == Lane::D { vcmppd } else { vcmpps };
    compare(code, result, left, right, predicate);
}

pub fn fall_back_if_any(code: &mut Code, value: Xmm, mask: u128) {
    vptest(code, value, mask);
    fall_back_unless_zero(code);
}

/// Tests only the sign bit of each lane, which is quicker.
pub fn fall_back_if_any_sign(code: &mut Code, lane: Lane, value: Xmm) {
    by_precision::<Unary>(lane, vtestps, vtestpd)(code, value, value);
    fall_back_unless_zero(code);
}

fn fall_back_unless_zero(code: &mut Code) {
    let fallback = code.fallback();
    emit!(*code.out(); jnz =>fallback);
}

/// Uses T2. Like any Arm operation, it raises Invalid for a signaling NaN.
pub fn fall_back_on_nan(code: &mut Code, shape: Shape, left: Xmm, right: Xmm) {
    if shape.count() == 1 {
        let fallback = code.fallback();
        by_precision::<Unary>(shape.lane, vucomiss, vucomisd)(code, left, right);
        emit!(*code.out(); jp =>fallback);
    } else {
        compare_lanes(code, shape.lane, UNORDERED, T2, left, right);
        fall_back_if_any_sign(code, shape.lane, T2);
    }
}

/// Falls back on a NaN too. Uses T2.
pub fn fall_back_on_magnitude(code: &mut Code, shape: Shape, value: Xmm, magnitude: u64) {
    let lane = shape.lane;
    let magnitude = splat(lane, magnitude);
    vpand(code, T2, value, splat(lane, !lane.sign_bit()));
    if shape.count() == 1 {
        let fallback = code.fallback();
        by_precision::<Unary<_>>(lane, vucomiss, vucomisd)(code, T2, magnitude);
        emit!(*code.out(); je =>fallback);
    } else {
        by_precision::<Binary<_>>(lane, vcmpeq_uqps, vcmpeq_uqpd)(code, T2, T2, magnitude);
        fall_back_if_any_sign(code, lane, T2);
    }
}

/// If flush-to-zero may be on, falls back when an operand is under `2^exponent` and not zero.
/// Uses T0 and T1.
pub fn fall_back_on_small(code: &mut Code, shape: Shape, operands: &[Xmm], exponent: i32) {
    if !code.may_be_in_mode(Environment::FLUSH_TO_ZERO) {
        return;
    }
    let lane = shape.lane;
    let limit = lane.format().power_of_two(exponent);
    // For a scalar it is quicker to look for high bits of the exponent, if that is enough.
    if shape.count() == 1 && limit.is_power_of_two() {
        for &operand in operands {
            vptest(code, operand, u128::from(lane.sign_bit() - limit));
            code.if_zero(|code| fall_back_if_any(code, operand, (limit - 1).into()));
        }
        return;
    }
    // Doubling drops the sign, and one less turns zero into the largest number.
    for (index, &operand) in operands.iter().enumerate() {
        let key = if index == 0 { T0 } else { T1 };
        add(code, lane, key, operand, operand);
        add(code, lane, key, key, u128::MAX);
        if key != T0 {
            vpminud(code, T0, T0, key);
        }
    }
    // Of a double, the upper half decides.
    vpminud(code, T1, T0, splat(lane, 2 * limit - 1));
    vpcmpeqd(code, T0, T0, T1);
    fall_back_if_any(code, T0, shape.splat(lane.sign_bit()));
}

pub fn fall_back_on_denormal(code: &mut Code, shape: Shape, operands: &[Xmm]) {
    fall_back_on_small(code, shape, operands, shape.lane.format().min_exponent());
}

/// Repeats the lanes of `shape` through a whole vector, in `scratch` if need be, so that a packed
/// instruction raises no flag for what lay beyond them.
pub fn spread(code: &mut Code, shape: Shape, scratch: Xmm, source: Xmm) -> Xmm {
    match shape.bytes() {
        16 => return source,
        8 => vmovddup(code, scratch, source),
        _ => vbroadcastss(code, scratch, source),
    }
    scratch
}

/// Falls back unless the magnitude of `value` is under `2^exponent`. Uses T0.
pub fn fall_back_on_large(code: &mut Code, shape: Shape, value: Xmm, exponent: i32) {
    let lane = shape.lane;
    vpand(code, T0, value, splat(lane, !lane.sign_bit()));
    greater(code, lane, T0, T0, splat(lane, lane.format().power_of_two(exponent) - 1));
    fall_back_if_any(code, T0, shape.mask());
}
