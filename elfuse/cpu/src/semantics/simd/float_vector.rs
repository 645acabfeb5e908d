//! Floating point in Advanced SIMD.

use std::cmp::Ordering;

use super::builder::Builder;
use super::float_scalar::round_to_integral;
use super::form::lanes::{ALL, ALL_ALL, HS, S, S_S};
use super::form::{Element, Form};
use crate::decode::{encodings, require};
use crate::float::Rounding;
use crate::machine::{Machine, Outcome, Stop, VReg};
use crate::vector::{Float, Integer, Lane, Part, Permute, Shape};

encodings! {
    "0fff1110 ff 1 mmmmm 11ooo 1 nnnnn ddddd" => two_source(f, m, o, n, d);
    "0fff1111 ff eeeeee 0o01 e0 nnnnn ddddd" => by_element(f, o, e, n, d);
    "0fff1111 ff eeeeee 1001 e0 nnnnn ddddd" => by_element(f, { 0b10 }, e, n, d);
    "0fff1110 ff 10000 011oo 10 nnnnn ddddd" => sign(f, o, n, d);
    "0fff1110 ff 10000 10110 10 nnnnn ddddd" => narrow(f, n, d);
    "0fff1110 ff 10000 10111 10 nnnnn ddddd" => widen(f, n, d);
    "0fff1110 ff 10000 11ooo 10 nnnnn ddddd" => one_source(f, o, n, d);
}

fn two_source<M: Machine>(
    machine: &mut M,
    form: Form,
    m: VReg,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let (u, high) = form.float_variant();
    let wanted = if high == 1 { Ordering::Less } else { Ordering::Greater };
    let (op, lanes) = match (u, high, opcode) {
        (_, _, 0b000) => (Float::ExtremeNumber(wanted), ALL),
        (0, _, 0b001) => {
            let factors = machine.read([n, m]);
            return accumulate(machine, form.float().shape(ALL)?, high == 1, factors, d);
        }
        (_, 0, 0b010) => (Float::Add, ALL),
        (0, 1, 0b010) => (Float::Subtract, ALL),
        (1, 1, 0b010) => (Float::Subtract, ALL_ALL),
        (0, 0, 0b011) => (Float::MultiplyExtended, ALL_ALL),
        (1, 0, 0b011) => (Float::Multiply, ALL),
        (0, 0, 0b100) => (Float::Equal, ALL_ALL),
        (1, 0, 0b100 | 0b101) => (Float::GreaterOrEqual, ALL_ALL),
        (1, 1, 0b100 | 0b101) => (Float::Greater, ALL_ALL),
        (_, _, 0b110) => (Float::Extreme(wanted), ALL),
        (0, 0, 0b111) => (Float::ReciprocalStep, ALL_ALL),
        (0, 1, 0b111) => (Float::RootStep, ALL_ALL),
        (1, 0, 0b111) => (Float::Divide, ALL),
        _ => return Err(Stop::UNDEFINED),
    };
    let shape = form.float().shape(lanes)?;
    let operands = machine.read([n, m]);
    let result = match (u, op, opcode) {
        // FADDP, FMAXP and their kin.
        (1, Float::Add | Float::Extreme(_) | Float::ExtremeNumber(_), _) => {
            let pairs = machine.pairs(shape, operands);
            machine.float(op, shape, pairs)
        }
        // FABD.
        (1, Float::Subtract, _) => {
            let difference = machine.float(op, shape, operands);
            machine.float_absolute(shape, difference)
        }
        // FACGE and FACGT.
        (_, _, 0b101) => {
            let magnitudes = operands.map(|value| machine.float_absolute(shape, value));
            machine.float(op, shape, magnitudes)
        }
        _ => machine.float(op, shape, operands),
    };
    machine.finish(d, result)
}

/// FMLA, FMLS, FMUL and FMULX.
fn by_element<M: Machine>(
    machine: &mut M,
    form: Form,
    opcode: u32,
    element: Element,
    n: VReg,
    d: VReg,
) -> Outcome {
    require(form.lane >= Lane::S)?;
    let shape = form.shape(ALL_ALL)?;
    let factors = [machine.get_vector(n), machine.element(shape, element)?];
    let op = match (form.unsigned, opcode) {
        (false, 0b00 | 0b01) => return accumulate(machine, shape, opcode == 0b01, factors, d),
        (false, 0b10) => Float::Multiply,
        (true, 0b10) => Float::MultiplyExtended,
        _ => return Err(Stop::UNDEFINED),
    };
    let result = machine.float(op, shape, factors);
    machine.finish(d, result)
}

fn accumulate<M: Machine>(
    machine: &mut M,
    shape: Shape,
    negate_product: bool,
    [left, right]: [M::Vector; 2],
    d: VReg,
) -> Outcome {
    let total = machine.get_vector(d);
    let op = Float::MultiplyAdd { negate_addend: false, negate_product };
    let result = machine.float(op, shape, [total, left, right]);
    machine.finish(d, result)
}

/// Comparisons with zero, FABS and FNEG.
fn sign<M: Machine>(machine: &mut M, form: Form, opcode: u32, n: VReg, d: VReg) -> Outcome {
    require(form.lane >= Lane::S)?;
    let shape = form.shape(if opcode == 0b11 { ALL } else { ALL_ALL })?;
    let (value, zero) = (machine.get_vector(n), machine.zero());
    let result = match (opcode, form.unsigned) {
        (0b00, false) => machine.float(Float::Greater, shape, [value, zero]),
        (0b00, true) => machine.float(Float::GreaterOrEqual, shape, [value, zero]),
        (0b01, false) => machine.float(Float::Equal, shape, [value, zero]),
        (0b01, true) => machine.float(Float::GreaterOrEqual, shape, [zero, value]),
        (0b10, false) => machine.float(Float::Greater, shape, [zero, value]),
        (0b11, false) => machine.float_absolute(shape, value),
        (0b11, true) => machine.float_negate(shape, value),
        _ => return Err(Stop::UNDEFINED),
    };
    machine.finish(d, result)
}

/// FCVTN, or with `U`, FCVTXN.
fn narrow<M: Machine>(machine: &mut M, form: Form, n: VReg, d: VReg) -> Outcome {
    let shape =
        form.with_lane(form.lane.wider()).narrow_shape(if form.unsigned { S_S } else { HS })?;
    let op = Float::Convert {
        from: shape.lane.wider(),
        rounding: form.unsigned.then_some(Rounding::Odd),
    };
    let value = machine.get_vector(n);
    let result = machine.float(op, shape, [value]);
    machine.finish_half(d, form.part(), result)
}

/// FCVTL.
fn widen<M: Machine>(machine: &mut M, form: Form, n: VReg, d: VReg) -> Outcome {
    require(!form.unsigned)?;
    let narrow = form.with_lane(form.lane.wider()).narrow_shape(HS)?;
    let mut value = machine.get_vector(n);
    if form.part() == Part::Second {
        value = machine.permute(Permute::Duplicate(1), Shape::full(Lane::D), [value]);
    }
    let op = Float::Convert { from: narrow.lane, rounding: None };
    let result = machine.float(op, narrow.wider(), [value]);
    machine.finish(d, result)
}

fn one_source<M: Machine>(machine: &mut M, form: Form, opcode: u32, n: VReg, d: VReg) -> Outcome {
    let (u, high) = form.float_variant();
    let (from, sign) = (form.float().lane, form.sign());
    let to_integer = |rounding| Float::ToFixed { from, sign, fraction_bits: 0, rounding };
    let rounding_bits = (opcode & 1) << 1 | u32::from(high);
    let value = machine.get_vector(n);
    let (op, lanes) = match (u, high, opcode) {
        (_, _, 0b000 | 0b001) => (round_to_integral(u32::from(u) << 2 | rounding_bits)?, ALL),
        (_, _, 0b010 | 0b011) => (to_integer(Rounding::decode(rounding_bits)), ALL_ALL),
        (_, 0, 0b100) => (to_integer(Rounding::NearestAway), ALL_ALL),
        (_, 1, 0b100) => {
            let op = if u == 0 { Integer::ReciprocalEstimate } else { Integer::RootEstimate };
            let result = machine.unsigned(op, form.shape(S)?, [value]);
            return machine.finish(d, result);
        }
        (_, 0, 0b101) => (Float::FromFixed { from, sign, fraction_bits: 0 }, ALL_ALL),
        (0, 1, 0b101) => (Float::ReciprocalEstimate, ALL_ALL),
        (1, 1, 0b101) => (Float::RootEstimate, ALL_ALL),
        (0, 1, 0b111) if form.scalar => (Float::ReciprocalExponent, ALL_ALL),
        (1, 1, 0b111) => (Float::SquareRoot, ALL),
        _ => return Err(Stop::UNDEFINED),
    };
    let result = machine.float(op, form.float().shape(lanes)?, [value]);
    machine.finish(d, result)
}
