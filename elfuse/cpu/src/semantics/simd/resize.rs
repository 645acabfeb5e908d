//! Integer instructions whose result has wider or narrower lanes than an operand.

use super::builder::Builder;
use super::form::lanes::{BHS, BHS_BHS, HS, HS_HS};
use super::form::{Element, Form};
use crate::decode::{encodings, require};
use crate::machine::{Machine, Outcome, VReg};
use crate::vector::{Integer, Lane, Op, Part, Permute, Resize, Shape, Sign};

encodings! {
    "0fff1110 ff1 mmmmm 00sw 00 nnnnn ddddd" => add_long(f, s, w, m, n, d);
    "0fff1110 ff1 mmmmm 01s0 00 nnnnn ddddd" => add_high_narrow(f, s, m, n, d);
    "0fff1110 ff1 mmmmm 01p1 00 nnnnn ddddd" => difference_long(f, p, m, n, d);
    "0p001110 zz1 mmmmm 1110 00 nnnnn ddddd" => polynomial_long(p, z, m, n, d);
    "0fff1110 ff1 mmmmm 1oos 00 nnnnn ddddd" => multiply_vectors(f, o, s, m, n, d);
    "0fff1111 ff eeeeee oo1s e0 nnnnn ddddd" => multiply_by_element(f, o, s, e, n, d);
    "0fff1110 ff1 00001 0010 10 nnnnn ddddd" => extract_narrow(f, { false }, n, d);
    "0fff1110 ff1 00001 0100 10 nnnnn ddddd" => extract_narrow(f, { true }, n, d);
    "0fff1110 ff1 00001 0011 10 nnnnn ddddd" => shift_by_width(f, n, d);
}

/// SADDL, SSUBL, SADDW, SSUBW and their unsigned kin.
fn add_long<M: Machine>(
    machine: &mut M,
    form: Form,
    subtract: bool,
    first_is_wide: bool,
    m: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    let wide = form.narrow_shape(BHS)?.wider();
    let [mut first, second] = machine.read([n, m]);
    if !first_is_wide {
        first = machine.widen(form.sign(), form.part(), wide, first);
    }
    let second = machine.widen(form.sign(), form.part(), wide, second);
    let op = if subtract { Integer::Subtract } else { Integer::Add };
    let result = machine.unsigned(op, wide, [first, second]);
    machine.finish(d, result)
}

/// ADDHN and SUBHN, or with `U`, RADDHN and RSUBHN.
fn add_high_narrow<M: Machine>(
    machine: &mut M,
    form: Form,
    subtract: bool,
    m: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    let narrow = form.narrow_shape(BHS)?;
    let operands = machine.read([n, m]);
    let op = if subtract { Integer::Subtract } else { Integer::Add };
    let sum = machine.unsigned(op, narrow.wider(), operands);
    let shift = Integer::shift_right(narrow.lane.bits(), form.unsigned);
    let high = machine.unsigned(shift, narrow.wider(), [sum]);
    let result = machine.permute(Permute::Truncate, narrow, [high]);
    machine.finish_half(d, form.part(), result)
}

/// SABAL and UABAL, or SABDL and UABDL.
fn difference_long<M: Machine>(
    machine: &mut M,
    form: Form,
    plain: bool,
    m: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    let wide = form.narrow_shape(BHS)?.wider();
    let operands = machine.read([n, m]);
    let difference =
        machine.integer(Integer::AbsoluteDifference, form.sign(), Shape::full(form.lane), operands);
    let mut result = machine.widen(Sign::Unsigned, form.part(), wide, difference);
    if !plain {
        let total = machine.get_vector(d);
        result = machine.unsigned(Integer::Add, wide, [total, result]);
    }
    machine.finish(d, result)
}

fn polynomial_long<M: Machine>(
    machine: &mut M,
    part: Part,
    lane: Lane,
    m: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    require(matches!(lane, Lane::B | Lane::D))?;
    let operands = machine.read([n, m]);
    let result = machine.apply(Op::PolynomialLong(lane, part), operands);
    machine.finish(d, result)
}

fn multiply_vectors<M: Machine>(
    machine: &mut M,
    form: Form,
    opcode: u32,
    doubling: bool,
    m: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    let narrow = form.narrow_shape(if doubling { HS_HS } else { BHS })?;
    let operands = machine.read([n, m]);
    multiply_long(machine, form, narrow.wider(), opcode, doubling, operands, d)
}

fn multiply_by_element<M: Machine>(
    machine: &mut M,
    form: Form,
    opcode: u32,
    doubling: bool,
    element: Element,
    n: VReg,
    d: VReg,
) -> Outcome {
    let narrow = form.narrow_shape(if doubling { HS_HS } else { HS })?;
    let operands = [machine.get_vector(n), machine.element(Shape::full(form.lane), element)?];
    multiply_long(machine, form, narrow.wider(), opcode, doubling, operands, d)
}

/// SMLAL, SMLSL and SMULL, in that order of opcodes; their unsigned kin; and SQDMLAL and its.
fn multiply_long<M: Machine>(
    machine: &mut M,
    form: Form,
    wide: Shape,
    opcode: u32,
    doubling: bool,
    operands: [M::Vector; 2],
    d: VReg,
) -> Outcome {
    require(opcode != 0b11 && !(doubling && form.unsigned))?;
    let sign = form.sign();
    let mut result =
        machine.apply(Op::Resize(Resize::MultiplyLong(form.part()), sign, wide), operands);
    let mut combine = [Integer::Add, Integer::Subtract];
    if doubling {
        combine = [Integer::SaturatingAdd, Integer::SaturatingSubtract];
        result = machine.integer(Integer::SaturatingAdd, sign, wide, [result; 2]);
    }
    if let Some(&combine) = combine.get(opcode as usize) {
        let total = machine.get_vector(d);
        result = machine.integer(combine, sign, wide, [total, result]);
    }
    machine.finish(d, result)
}

/// XTN and SQXTUN, or SQXTN and UQXTN.
fn extract_narrow<M: Machine>(
    machine: &mut M,
    form: Form,
    keeps_sign: bool,
    n: VReg,
    d: VReg,
) -> Outcome {
    let (narrowing, _) = narrowing(form, keeps_sign)?;
    let value = machine.get_vector(n);
    let result = machine.apply(narrowing, [value]);
    machine.finish_half(d, form.part(), result)
}

/// SHLL.
fn shift_by_width<M: Machine>(machine: &mut M, form: Form, n: VReg, d: VReg) -> Outcome {
    require(form.unsigned)?;
    let value = machine.get_vector(n);
    shift_left_long(machine, form, form.lane.bits(), value, d)
}

/// How an instruction narrows, and the sign of the lanes that it reads. The first of its two
/// opcodes truncates, or with `U` goes from signed to unsigned; the second keeps the sign.
pub(super) fn narrowing(form: Form, keeps_sign: bool) -> Outcome<(Op, Sign)> {
    if !keeps_sign && !form.unsigned {
        return Ok((Op::Permute(Permute::Truncate, form.narrow_shape(BHS)?), Sign::Unsigned));
    }
    let source = if keeps_sign { form.sign() } else { Sign::Signed };
    Ok((Op::Resize(Resize::Saturate(form.sign()), source, form.narrow_shape(BHS_BHS)?), source))
}

pub(super) fn shift_left_long<M: Machine>(
    machine: &mut M,
    form: Form,
    amount: u32,
    value: M::Vector,
    d: VReg,
) -> Outcome {
    let wide = form.narrow_shape(BHS)?.wider();
    let mut result = machine.widen(form.sign(), form.part(), wide, value);
    if amount != 0 {
        result = machine.unsigned(Integer::ShiftLeft(amount as u8), wide, [result]);
    }
    machine.finish(d, result)
}
