//! Integer instructions on two vectors whose lanes are as wide as the result's.

use super::builder::Builder;
use super::form::lanes::{ALL, ALL_ALL, ALL_D, B, BHS, HS, HS_HS};
use super::form::{Element, Form};
use crate::decode::encodings;
use crate::machine::{Machine, Outcome, Stop, VReg};
use crate::vector::{Integer, Lane, Logic, Shape, Sign};

encodings! {
    "0qo01110 oo1 mmmmm 00011 1 nnnnn ddddd" => bitwise(q, o, m, n, d);
    "0fff1110 ff1 mmmmm 0oooo 1 nnnnn ddddd" => signed_or_unsigned(f, o, m, n, d);
    "0fff1110 ff1 mmmmm 10ooo 1 nnnnn ddddd" => other(f, o, m, n, d);
    "0fff1111 ff eeeeee oo0o e0 nnnnn ddddd" => multiply_by_element(f, o, e, n, d);
}

/// What is done around the operation on lanes.
#[derive(Clone, Copy)]
enum Mode {
    Plain,
    /// It takes neighbouring lanes, not corresponding ones.
    Pairwise,
    /// Its result is added to, or subtracted from, the destination.
    Accumulate(Integer),
}

fn bitwise<M: Machine>(
    machine: &mut M,
    quad: bool,
    opcode: u32,
    m: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    let shape = Shape::decode(Lane::B, quad);
    let [first, second] = machine.read([n, m]);
    let result = match opcode {
        0b000 => machine.logic(Logic::And, [first, second]),
        0b001 => machine.logic(Logic::Clear, [first, second]),
        0b010 if n == m => first, // MOV
        0b010 => machine.logic(Logic::Or, [first, second]),
        0b011 => {
            let inverted = machine.not(shape, second);
            machine.logic(Logic::Or, [first, inverted])
        }
        0b100 => machine.logic(Logic::Xor, [first, second]),
        _ => {
            // BSL, BIT and BIF.
            let operands = machine.read([[d, n, m], [m, n, d], [m, d, n]][opcode as usize - 0b101]);
            machine.logic(Logic::Select, operands)
        }
    };
    let result = machine.keep(shape, result);
    machine.finish(d, result)
}

fn signed_or_unsigned<M: Machine>(
    machine: &mut M,
    form: Form,
    opcode: u32,
    m: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    let (op, lanes) = match opcode {
        0b0000 => (Integer::HalvingAdd, BHS),
        0b0001 => (Integer::SaturatingAdd, ALL_ALL),
        0b0010 => (Integer::RoundingHalvingAdd, BHS),
        0b0100 => (Integer::HalvingSubtract, BHS),
        0b0101 => (Integer::SaturatingSubtract, ALL_ALL),
        0b0110 => (Integer::Greater, ALL_D),
        0b0111 => (Integer::GreaterOrEqual, ALL_D),
        0b1000 | 0b1010 => (Integer::Shift { round: opcode == 0b1010 }, ALL_D),
        0b1001 | 0b1011 => (Integer::SaturatingShift { round: opcode == 0b1011 }, ALL_ALL),
        0b1100 => (Integer::Maximum, BHS),
        0b1101 => (Integer::Minimum, BHS),
        0b1110 | 0b1111 => (Integer::AbsoluteDifference, BHS),
        _ => return Err(Stop::UNDEFINED),
    };
    let mode = if opcode == 0b1111 { Mode::Accumulate(Integer::Add) } else { Mode::Plain };
    let operands = machine.read([n, m]);
    compute(machine, op, mode, form.sign(), form.shape(lanes)?, operands, d)
}

fn other<M: Machine>(
    machine: &mut M,
    form: Form,
    opcode: u32,
    m: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    let mut operands = machine.read([n, m]);
    let mut sign = form.sign();
    let (op, mode, lanes) = match (opcode, form.unsigned) {
        (0b000, false) => (Integer::Add, Mode::Plain, ALL_D),
        (0b000, true) => (Integer::Subtract, Mode::Plain, ALL_D),
        (0b001, false) => {
            // CMTST.
            (operands, sign) =
                ([machine.logic(Logic::And, operands), machine.zero()], Sign::Unsigned);
            (Integer::Greater, Mode::Plain, ALL_D)
        }
        (0b001, true) => (Integer::Equal, Mode::Plain, ALL_D),
        (0b010, subtract) => (Integer::Multiply, accumulate(subtract), BHS),
        (0b011, false) => (Integer::Multiply, Mode::Plain, BHS),
        (0b011, true) => (Integer::PolynomialMultiply, Mode::Plain, B),
        (0b100, _) => (Integer::Maximum, Mode::Pairwise, BHS),
        (0b101, _) => (Integer::Minimum, Mode::Pairwise, BHS),
        (0b110, round) => {
            sign = Sign::Signed;
            (Integer::SaturatingMultiplyHigh { round }, Mode::Plain, HS_HS)
        }
        (0b111, false) => (Integer::Add, Mode::Pairwise, ALL),
        _ => return Err(Stop::UNDEFINED),
    };
    compute(machine, op, mode, sign, form.shape(lanes)?, operands, d)
}

fn multiply_by_element<M: Machine>(
    machine: &mut M,
    form: Form,
    opcode: u32,
    element: Element,
    n: VReg,
    d: VReg,
) -> Outcome {
    let (op, mode, lanes) = match (form.unsigned, opcode) {
        (true, 0b000 | 0b010) => (Integer::Multiply, accumulate(opcode == 0b010), HS),
        (false, 0b100) => (Integer::Multiply, Mode::Plain, HS),
        (false, 0b110 | 0b111) => {
            (Integer::SaturatingMultiplyHigh { round: opcode == 0b111 }, Mode::Plain, HS_HS)
        }
        _ => return Err(Stop::UNDEFINED),
    };
    let shape = form.shape(lanes)?;
    let operands = [machine.get_vector(n), machine.element(shape, element)?];
    compute(machine, op, mode, Sign::Signed, shape, operands, d)
}

fn accumulate(subtract: bool) -> Mode {
    Mode::Accumulate(if subtract { Integer::Subtract } else { Integer::Add })
}

fn compute<M: Machine>(
    machine: &mut M,
    op: Integer,
    mode: Mode,
    sign: Sign,
    shape: Shape,
    mut operands: [M::Vector; 2],
    d: VReg,
) -> Outcome {
    if let Mode::Pairwise = mode {
        operands = machine.pairs(shape, operands);
    }
    let mut result = machine.integer(op, sign, shape, operands);
    if let Mode::Accumulate(combine) = mode {
        let total = machine.get_vector(d);
        result = machine.unsigned(combine, shape, [total, result]);
    }
    machine.finish(d, result)
}
