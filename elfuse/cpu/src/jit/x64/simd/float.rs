//! Floating-point arithmetic and comparisons. MXCSR has the guest's rounding mode.

use std::cmp::Ordering;

use super::convert;
use super::guards::*;
use super::x86::*;
use crate::float::Environment;
use crate::jit::x64::assembler::emit;
use crate::vector::{Float, Lane, Shape};

/// Predicates of CMPPS. As on Arm, only the test for equality is quiet about NaNs.
const EQUAL: u8 = 0;
const GREATER_OR_EQUAL: u8 = 13;
const GREATER: u8 = 14;

/// As immediates of FMOV.
const TWO: u32 = 0x00;
const THREE: u32 = 0x08;

const SUBTRACT_PRODUCT: [Binary; 4] = [vfnmadd231ss, vfnmadd231sd, vfnmadd231ps, vfnmadd231pd];

pub fn lower(
    code: &mut Code,
    op: Float,
    shape: Shape,
    result: Xmm,
    operands: [Xmm; 3],
) -> Option<()> {
    let [first, second, _] = operands;
    let pair = [first, second];
    match op {
        Float::Add => sum(code, [vaddss, vaddsd, vaddps, vaddpd], shape, pair),
        Float::Subtract => sum(code, [vsubss, vsubsd, vsubps, vsubpd], shape, pair),
        Float::Multiply => product(code, shape, pair),
        Float::Divide => quotient(code, shape, pair),
        Float::SquareRoot => root(code, shape, first),
        Float::MultiplyAdd { negate_addend, negate_product } => {
            let instructions: &[Binary] = match (negate_addend, negate_product) {
                (false, false) => &[vfmadd231ss, vfmadd231sd, vfmadd231ps, vfmadd231pd],
                (false, true) => &SUBTRACT_PRODUCT,
                (true, false) => &[vfmsub231ss, vfmsub231sd],
                (true, true) => &[vfnmsub231ss, vfnmsub231sd],
            };
            fused(code, *instructions.get(variant(shape))?, shape, operands);
        }
        Float::ReciprocalStep => newton_step(code, TWO, shape, pair),
        Float::RootStep => {
            newton_step(code, THREE, shape, pair);
            convert::scale(code, shape.lane, T0, -1);
        }
        Float::Extreme(wanted) | Float::ExtremeNumber(wanted) => extreme(code, wanted, shape, pair),
        Float::Equal => mask(code, EQUAL, shape, pair),
        Float::Greater => mask(code, GREATER, shape, pair),
        Float::GreaterOrEqual => mask(code, GREATER_OR_EQUAL, shape, pair),
        Float::Compare { signaling } => flags(code, signaling, shape, pair),
        _ => convert::lower(code, op, shape, first)?,
    }
    keep(code, shape, result, T0);
    Some(())
}

/// Instructions come in the order: scalar single, scalar double, packed single, packed double.
fn variant(shape: Shape) -> usize {
    usize::from(shape.lane == Lane::D) + 2 * usize::from(shape.count() > 1)
}

/// Operands for the instruction that [`variant`] picks.
fn prepare(code: &mut Code, shape: Shape, [left, right]: [Xmm; 2]) -> [Xmm; 2] {
    if shape.count() == 1 {
        return [left, right];
    }
    [spread(code, shape, T1, left), spread(code, shape, T2, right)]
}

/// Leaves the result in T0, as do the functions below.
fn apply(code: &mut Code, instructions: [Binary; 4], shape: Shape, operands: [Xmm; 2]) {
    let [left, right] = prepare(code, shape, operands);
    instructions[variant(shape)](code, T0, left, right);
}

/// No sum, product or fused result of numbers this large is tiny, unless it is zero.
fn safe_exponent(shape: Shape) -> i32 {
    shape.lane.format().min_exponent() / 2
}

fn sum(code: &mut Code, instructions: [Binary; 4], shape: Shape, operands: [Xmm; 2]) {
    code.clobber_flags();
    fall_back_on_small(code, shape, &operands, safe_exponent(shape));
    apply(code, instructions, shape, operands);
    fall_back_on_nan(code, shape, T0, T0);
}

fn product(code: &mut Code, shape: Shape, operands: [Xmm; 2]) {
    let format = shape.lane.format();
    code.clobber_flags();
    fall_back_on_small(code, shape, &operands, safe_exponent(shape));
    apply(code, [vmulss, vmulsd, vmulps, vmulpd], shape, operands);
    fall_back_on_magnitude(code, shape, T0, format.smallest_normal());
}

/// No quotient is near enough to the smallest normal number to be tiny on Arm alone.
fn quotient(code: &mut Code, shape: Shape, operands: [Xmm; 2]) {
    code.clobber_flags();
    fall_back_on_small(code, shape, &operands, safe_exponent(shape));
    if code.may_be_in_mode(Environment::FLUSH_TO_ZERO) {
        fall_back_on_large(code, shape, operands[1], -safe_exponent(shape));
    }
    apply(code, [vdivss, vdivsd, vdivps, vdivpd], shape, operands);
    fall_back_on_nan(code, shape, T0, T0);
}

fn root(code: &mut Code, shape: Shape, value: Xmm) {
    code.clobber_flags();
    fall_back_on_denormal(code, shape, &[value]);
    let packed_single: Binary = |code, result, value, _| vsqrtps(code, result, value);
    let packed_double: Binary = |code, result, value, _| vsqrtpd(code, result, value);
    apply(code, [vsqrtss, vsqrtsd, packed_single, packed_double], shape, [value; 2]);
    fall_back_on_nan(code, shape, T0, T0);
}

fn fused(code: &mut Code, instruction: Binary, shape: Shape, [addend, left, right]: [Xmm; 3]) {
    let format = shape.lane.format();
    code.clobber_flags();
    fall_back_on_small(code, shape, &[addend, left, right], safe_exponent(shape));
    let [left, right] = prepare(code, shape, [left, right]);
    if shape.count() == 1 || spread(code, shape, T0, addend) != T0 {
        vmovaps(code, T0, addend);
    }
    instruction(code, T0, left, right);
    fall_back_on_magnitude(code, shape, T0, format.smallest_normal());
}

/// `constant - left × right`, for operands that can neither be infinite nor overflow.
fn newton_step(code: &mut Code, constant: u32, shape: Shape, operands: [Xmm; 2]) {
    code.clobber_flags();
    fall_back_on_denormal(code, shape, &operands);
    for operand in operands {
        fall_back_on_large(code, shape, operand, -safe_exponent(shape));
    }
    let [left, right] = prepare(code, shape, operands);
    vmovaps(code, T0, splat(shape.lane, shape.lane.format().expand_immediate(constant)));
    SUBTRACT_PRODUCT[variant(shape)](code, T0, left, right);
}

/// x86 takes the second of two zeros; asking both ways round tells their signs apart.
fn extreme(code: &mut Code, wanted: Ordering, shape: Shape, [left, right]: [Xmm; 2]) {
    code.clobber_flags();
    fall_back_on_denormal(code, shape, &[left, right]);
    let (left, right) = (spread(code, shape, T0, left), spread(code, shape, T1, right));
    fall_back_on_nan(code, shape, left, right);
    let (choose, merge): (Binary, Binary) = match wanted {
        Ordering::Greater => (by_precision::<Binary>(shape.lane, vmaxps, vmaxpd), vpand),
        _ => (by_precision::<Binary>(shape.lane, vminps, vminpd), vpor),
    };
    choose(code, T2, left, right);
    choose(code, T0, right, left);
    merge(code, T0, T0, T2);
}

fn mask(code: &mut Code, predicate: u8, shape: Shape, [left, right]: [Xmm; 2]) {
    code.clobber_flags();
    fall_back_on_denormal(code, shape, &[left, right]);
    let (left, right) = (spread(code, shape, T0, left), spread(code, shape, T1, right));
    compare_lanes(code, shape.lane, predicate, T0, left, right);
}

fn flags(code: &mut Code, signaling: bool, shape: Shape, [left, right]: [Xmm; 2]) {
    code.clobber_flags();
    fall_back_on_denormal(code, shape, &[left, right]);
    let compares: [Unary; 2] = if signaling { [vcomiss, vcomisd] } else { [vucomiss, vucomisd] };
    compares[variant(shape)](code, left, right);
    let [less, equal, greater, unordered] =
        [Some(Ordering::Less), Some(Ordering::Equal), Some(Ordering::Greater), None]
            .map(|order| Float::nzcv(order) as i32);
    emit!(*code.out()
        ; mov eax, greater
        ; mov ecx, less
        ; cmovb eax, ecx
        ; mov ecx, equal
        ; cmove eax, ecx
        ; mov ecx, unordered
        ; cmovp eax, ecx
        ; vmovd Rx(T0), eax);
}
