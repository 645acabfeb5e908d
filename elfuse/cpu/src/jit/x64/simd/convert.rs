//! Conversions, and rounding to whole numbers. Each leaves its result in T0.

use super::guards::*;
use super::x86::*;
use crate::float::{Environment, Format, Rounding};
use crate::jit::x64::assembler::emit;
use crate::jit::x64::mxcsr::host_rounding;
use crate::vector::{Float, Lane, Shape, Sign};

/// Bits of the immediate of ROUNDPS.
const TRUNCATE: u8 = 0b0011;
const CURRENT_MODE: u8 = 0b0100;
const NOT_INEXACT: u8 = 0b1000;

pub fn lower(code: &mut Code, op: Float, shape: Shape, value: Xmm) -> Option<()> {
    let source = Shape::new(op.operand_lane(shape.lane), shape.count());
    match op {
        Float::RoundToIntegral { rounding, exact } => integral(code, rounding, exact, shape, value),
        Float::Convert { from, rounding: None } => match (from, shape.lane) {
            (Lane::S, Lane::D) | (Lane::D, Lane::S) => change_precision(code, source, value),
            _ if code.may_be_in_mode(Environment::ALTERNATIVE_HALF) => return None,
            (Lane::H, Lane::S) if !code.may_be_in_mode(Environment::DEFAULT_NAN) => {
                keep(code, source, T0, value);
                vcvtph2ps(code, T0, T0);
            }
            (Lane::S, Lane::H) => to_half(code, source, value),
            _ => return None,
        },
        Float::ToFixed { sign, fraction_bits, rounding, .. } => {
            code.clobber_flags();
            let whole =
                scale_and_round(code, [source, shape], sign, fraction_bits, rounding, value);
            truncate(code, [source, shape], sign, whole);
        }
        Float::FromFixed { sign, fraction_bits, .. } => {
            code.clobber_flags();
            from_integer(code, [source, shape], sign, value);
            scale(code, shape.lane, T0, -i32::from(fraction_bits));
        }
        _ => return None,
    }
    Some(())
}

/// x86 passes a NaN through these as Arm does, unless Arm is to give the default one.
fn check_operand(code: &mut Code, shape: Shape, value: Xmm) -> Xmm {
    let value = spread(code, shape, T0, value);
    if code.may_be_in_mode(Environment::DEFAULT_NAN) {
        fall_back_on_nan(code, shape, value, value);
    }
    value
}

fn integral(code: &mut Code, rounding: Option<Rounding>, exact: bool, shape: Shape, value: Xmm) {
    code.clobber_flags();
    fall_back_on_denormal(code, shape, &[value]);
    let value = check_operand(code, shape, value);
    if rounding == Some(Rounding::NearestAway) {
        fall_back_on_magnitude(code, shape, value, shape.lane.format().infinity());
        return round_away(code, shape.lane, value);
    }
    let mode = rounding.map_or(CURRENT_MODE, host_rounding);
    round(code, shape.lane, T0, value, if exact { mode } else { mode | NOT_INEXACT });
}

fn change_precision(code: &mut Code, source: Shape, value: Xmm) {
    code.clobber_flags();
    fall_back_on_small(code, source, &[value], Format::Single.min_exponent());
    let value = check_operand(code, source, value);
    if source.lane == Lane::S {
        return vcvtps2pd(code, T0, value);
    }
    vcvtpd2ps(code, T0, value);
    let narrow = Shape::new(Lane::S, source.count());
    fall_back_on_magnitude(code, narrow, T0, Format::Single.smallest_normal());
}

fn to_half(code: &mut Code, source: Shape, value: Xmm) {
    code.clobber_flags();
    fall_back_on_denormal(code, source, &[value]);
    let value = check_operand(code, source, value);
    vcvtps2ph(code, T0, value, CURRENT_MODE);
    vpand(code, T1, T0, splat(Lane::H, !Lane::H.sign_bit()));
    vpcmpeqw(code, T1, T1, splat(Lane::H, Format::Half.smallest_normal()));
    fall_back_if_any(code, T1, u128::MAX);
}

fn round(code: &mut Code, lane: Lane, result: Xmm, value: Xmm, mode: u8) {
    by_precision::<Binary<u8>>(lane, vroundps, vroundpd)(code, result, value, mode);
}

/// Adds to the whole part of the magnitude that of twice its fraction. Every step is exact.
fn round_away(code: &mut Code, lane: Lane, value: Xmm) {
    let signs = splat(lane, lane.sign_bit());
    let add = by_precision::<Binary>(lane, vaddps, vaddpd);
    vpand(code, T2, value, signs);
    vpand(code, T1, value, !signs);
    round(code, lane, T0, T1, TRUNCATE | NOT_INEXACT);
    by_precision::<Binary>(lane, vsubps, vsubpd)(code, T1, T1, T0);
    add(code, T1, T1, T1);
    round(code, lane, T1, T1, TRUNCATE | NOT_INEXACT);
    add(code, T0, T0, T1);
    // When rounding down, a difference of zero is negative.
    vpand(code, T0, T0, !signs);
    vpor(code, T0, T0, T2);
}

/// Multiplies `value` by `2^exponent`, into T0 unless there is nothing to do.
pub fn scale(code: &mut Code, lane: Lane, value: Xmm, exponent: i32) -> Xmm {
    if exponent == 0 {
        return value;
    }
    let factor = splat(lane, lane.format().power_of_two(exponent));
    by_precision::<Binary<_>>(lane, vmulps, vmulpd)(code, T0, value, factor);
    T0
}

/// Falls back unless the result is sure to fit, and otherwise gives a number to truncate.
fn scale_and_round(
    code: &mut Code,
    [source, target]: [Shape; 2],
    sign: Sign,
    fraction_bits: u8,
    rounding: Rounding,
    value: Xmm,
) -> Xmm {
    let (lane, format) = (source.lane, source.lane.format());
    fall_back_on_denormal(code, source, &[value]);
    let value = spread(code, source, T0, value);
    // The limit is a power of two, less a margin that rounding cannot cross.
    let bits = target.lane.bits() - u32::from(!goes_through_wider_integer(target, sign));
    let margin = (2 * format.smallest_normal()).unbounded_shr(bits);
    let limit = splat(lane, format.power_of_two(bits as i32 - i32::from(fraction_bits)) - margin);
    vpand(code, T1, value, splat(lane, !lane.sign_bit()));
    by_precision::<Binary<_>>(lane, vcmpnlt_uqps, vcmpnlt_uqpd)(code, T1, T1, limit);
    if sign == Sign::Unsigned {
        vpor(code, T1, T1, value);
    }
    fall_back_if_any_sign(code, lane, T1);

    let value = scale(code, lane, value, fraction_bits.into());
    match rounding {
        Rounding::TowardZero => return value,
        Rounding::NearestAway => {
            // Only for the Inexact flag.
            round(code, lane, T1, value, TRUNCATE);
            round_away(code, lane, value);
        }
        _ => round(code, lane, T0, value, host_rounding(rounding)),
    }
    T0
}

/// x86 converts only signed integers, but one unsigned word fits in a signed doubleword.
fn goes_through_wider_integer(integers: Shape, sign: Sign) -> bool {
    integers == Shape::scalar(Lane::S) && sign == Sign::Unsigned
}

fn truncate(code: &mut Code, [source, target]: [Shape; 2], sign: Sign, value: Xmm) {
    if target.lane == Lane::S && !goes_through_wider_integer(target, sign) {
        return by_precision::<Unary>(source.lane, vcvttps2dq, vcvttpd2dq)(code, T0, value);
    }
    if target.count() == 2 {
        vpshufd(code, T1, value, SWAP_HALVES);
        emit!(*code.out(); vcvttsd2si rcx, Rx(T1));
    }
    match source.lane {
        Lane::D => emit!(*code.out(); vcvttsd2si rax, Rx(value); vmovq Rx(T0), rax),
        _ => emit!(*code.out(); vcvttss2si rax, Rx(value); vmovq Rx(T0), rax),
    }
    if target.count() == 2 {
        emit!(*code.out(); vpinsrq Rx(T0), Rx(T0), rcx, 1);
    }
}

fn from_integer(code: &mut Code, [source, target]: [Shape; 2], sign: Sign, value: Xmm) {
    match (source.lane, sign) {
        (Lane::S, Sign::Signed) => {
            let value = spread(code, source, T0, value);
            by_precision::<Unary>(target.lane, vcvtdq2ps, vcvtdq2pd)(code, T0, value);
        }
        // Each half converts exactly, and the sum is rounded once.
        (Lane::S, Sign::Unsigned) if source.count() > 1 => {
            let value = spread(code, source, T0, value);
            vpsrld(code, T1, value, 16);
            vpand(code, T0, value, splat(Lane::S, 0xffff));
            vcvtdq2ps(code, T1, T1);
            vcvtdq2ps(code, T0, T0);
            vfmadd231ps(code, T0, T1, splat(Lane::S, Format::Single.power_of_two(16)));
        }
        (Lane::S, Sign::Unsigned) => {
            emit!(*code.out(); vmovd eax, Rx(value));
            convert_rax(code, target.lane, T0);
        }
        _ => {
            if sign == Sign::Unsigned {
                fall_back_if_any(code, value, source.splat(Lane::D.sign_bit()));
            }
            emit!(*code.out(); vmovq rax, Rx(value));
            convert_rax(code, target.lane, T0);
            if source.count() == 2 {
                emit!(*code.out(); vpextrq rax, Rx(value), 1);
                convert_rax(code, target.lane, T1);
                vpunpcklqdq(code, T0, T0, T1);
            }
        }
    }
}

fn convert_rax(code: &mut Code, lane: Lane, result: Xmm) {
    vpxor(code, result, result, result);
    match lane {
        Lane::D => emit!(*code.out(); vcvtsi2sd Rx(result), Rx(result), rax),
        _ => emit!(*code.out(); vcvtsi2ss Rx(result), Rx(result), rax),
    }
}
