//! Integer instructions on one vector.

use super::builder::Builder;
use super::form::Form;
use super::form::lanes::{ALL_ALL, ALL_D, B, BHS};
use crate::decode::{encodings, require};
use crate::machine::{Machine, Outcome, Stop, VReg};
use crate::vector::{Integer, Lane, Permute, Shape, Sign};

encodings! {
    "0q101110 00 10000 00101 10 nnnnn ddddd" => not(q, n, d);
    "0fff1110 ff 10000 0000o 10 nnnnn ddddd" => reverse(f, o, n, d);
    "0fff1110 ff 10000 00a10 10 nnnnn ddddd" => add_pairs_long(f, a, n, d);
    "0fff1110 ff 10000 00ooo 10 nnnnn ddddd" => arithmetic(f, { 0b0000 }, o, n, d);
    "0fff1110 ff 10000 010oo 10 nnnnn ddddd" => arithmetic(f, { 0b1000 }, o, n, d);
}

fn not<M: Machine>(machine: &mut M, quad: bool, n: VReg, d: VReg) -> Outcome {
    let value = machine.get_vector(n);
    let result = machine.not(Shape::decode(Lane::B, quad), value);
    machine.finish(d, result)
}

/// REV64, REV32 and REV16.
fn reverse<M: Machine>(machine: &mut M, form: Form, halfwords: bool, n: VReg, d: VReg) -> Outcome {
    let container = Lane::decode(3 - 2 * u32::from(halfwords) - u32::from(form.unsigned));
    require(form.lane < container)?;
    let value = machine.get_vector(n);
    let result = machine.permute(Permute::Reverse(container), form.shape(BHS)?, [value]);
    machine.finish(d, result)
}

/// SADDLP and UADDLP, or SADALP and UADALP.
fn add_pairs_long<M: Machine>(
    machine: &mut M,
    form: Form,
    accumulate: bool,
    n: VReg,
    d: VReg,
) -> Outcome {
    let narrow = form.shape(BHS)?;
    let wide = Shape::decode(narrow.lane.wider(), form.quad);
    let bits = narrow.lane.bits() as u8;
    let value = machine.get_vector(n);
    let raised = machine.unsigned(Integer::ShiftLeft(bits), wide, [value]);
    let pair = [raised, value]
        .map(|high| machine.integer(Integer::ShiftRight(bits), form.sign(), wide, [high]));
    let mut result = machine.unsigned(Integer::Add, wide, pair);
    if accumulate {
        let total = machine.get_vector(d);
        result = machine.unsigned(Integer::Add, wide, [total, result]);
    }
    machine.finish(d, result)
}

fn arithmetic<M: Machine>(
    machine: &mut M,
    mut form: Form,
    base: u32,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let (value, zero) = (machine.get_vector(n), machine.zero());
    let mut sign = Sign::Signed;
    let (op, lanes, operands) = match (base | opcode, form.unsigned) {
        (0b0011, _) => {
            sign = form.sign();
            (Integer::SaturatingAddMixed, ALL_ALL, [machine.get_vector(d), value])
        }
        (0b0100, false) => (Integer::LeadingSigns, BHS, [value; 2]),
        (0b0100, true) => (Integer::LeadingZeros, BHS, [value; 2]),
        (0b0101, false) => (Integer::CountOnes, B, [value; 2]),
        (0b0101, true) if form.lane == Lane::H => {
            form.lane = Lane::B;
            (Integer::ReverseBits, B, [value; 2])
        }
        (0b0111, false) => (Integer::SaturatingAbsolute, ALL_ALL, [value; 2]),
        (0b0111, true) => (Integer::SaturatingSubtract, ALL_ALL, [zero, value]),
        (0b1000, false) => (Integer::Greater, ALL_D, [value, zero]),
        (0b1000, true) => (Integer::GreaterOrEqual, ALL_D, [value, zero]),
        (0b1001, false) => (Integer::Equal, ALL_D, [value, zero]),
        (0b1001, true) => (Integer::GreaterOrEqual, ALL_D, [zero, value]),
        (0b1010, false) => (Integer::Greater, ALL_D, [zero, value]),
        (0b1011, false) => (Integer::Absolute, ALL_D, [value; 2]),
        (0b1011, true) => (Integer::Subtract, ALL_D, [zero, value]),
        _ => return Err(Stop::UNDEFINED),
    };
    let result = machine.integer(op, sign, form.shape(lanes)?, operands);
    machine.finish(d, result)
}
