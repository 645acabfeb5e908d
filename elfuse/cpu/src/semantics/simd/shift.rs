//! Shifts by an immediate, and the fixed-point conversions that are encoded like them.

use super::builder::Builder;
use super::form::Form;
use super::form::lanes::{ALL_ALL, ALL_D};
use super::resize::{narrowing, shift_left_long};
use crate::decode::{encodings, require};
use crate::float::Rounding;
use crate::machine::{Machine, Outcome, Stop, VReg};
use crate::vector::{Float, Integer, Lane, Logic, Shape, Sign};

encodings! {
    "0fff1111 0 iiiiiii ooooo 1 nnnnn ddddd" => shift(f, i, o, n, d);
}

/// The leading one of `immediate` gives the width of the lanes, and the rest the amount.
fn shift<M: Machine>(
    machine: &mut M,
    prefix: u32,
    immediate: u32,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let form =
        Form::new(prefix, Lane::decode((immediate >> 3).checked_ilog2().ok_or(Stop::UNDEFINED)?));
    let left = immediate - form.lane.bits();
    let right = form.lane.bits() - left;
    let value = machine.get_vector(n);
    let result = match (opcode, form.unsigned) {
        // SSHR, SSRA, SRSHR, SRSRA and their unsigned kin.
        (0b00000 | 0b00010 | 0b00100 | 0b00110, _) => {
            let shape = form.shape(ALL_D)?;
            let op = Integer::shift_right(right, opcode & 0b100 != 0);
            let shifted = machine.integer(op, form.sign(), shape, [value]);
            if opcode & 0b10 == 0 {
                shifted
            } else {
                let total = machine.get_vector(d);
                machine.unsigned(Integer::Add, shape, [total, shifted])
            }
        }
        (0b01010, false) => {
            machine.unsigned(Integer::ShiftLeft(left as u8), form.shape(ALL_D)?, [value])
        }
        (0b01000, true) => {
            let kept = !form.lane.mask().unbounded_shr(right);
            insert(machine, Integer::ShiftRight(right as u8), form.shape(ALL_D)?, value, kept, d)
        }
        (0b01010, true) => insert(
            machine,
            Integer::ShiftLeft(left as u8),
            form.shape(ALL_D)?,
            value,
            (1 << left) - 1,
            d,
        ),
        // SQSHLU, then SQSHL and UQSHL.
        (0b01100, true) | (0b01110, _) => {
            let source = if opcode == 0b01100 { Sign::Signed } else { form.sign() };
            let op = Integer::SaturatingShiftLeft(left as u8, form.sign());
            machine.integer(op, source, form.shape(ALL_ALL)?, [value])
        }
        // SHRN, SQSHRUN, SQSHRN and UQSHRN, and those that round.
        (0b10000..=0b10011, _) => {
            let (narrowing, sign) = narrowing(form, opcode & 0b10 != 0)?;
            let op = Integer::shift_right(right, opcode & 1 != 0);
            let shifted = machine.integer(op, sign, Shape::full(form.lane.wider()), [value]);
            let result = machine.apply(narrowing, [shifted]);
            return machine.finish_half(d, form.part(), result);
        }
        (0b10100, _) => return shift_left_long(machine, form, left, value, d),
        (0b11100 | 0b11111, _) => {
            require(form.lane >= Lane::S)?;
            let (from, sign, fraction_bits) = (form.lane, form.sign(), right as u8);
            let op = match opcode {
                0b11100 => Float::FromFixed { from, sign, fraction_bits },
                _ => Float::ToFixed { from, sign, fraction_bits, rounding: Rounding::TowardZero },
            };
            machine.float(op, form.shape(ALL_ALL)?, [value])
        }
        _ => return Err(Stop::UNDEFINED),
    };
    machine.finish(d, result)
}

/// SRI and SLI: the shifted value, with the bits `kept` of each lane of the destination.
fn insert<M: Machine>(
    machine: &mut M,
    shift: Integer,
    shape: Shape,
    value: M::Vector,
    kept: u64,
    d: VReg,
) -> M::Vector {
    let shifted = machine.unsigned(shift, shape, [value]);
    let operands = [machine.get_vector(d), machine.splat(shape, kept)];
    let kept = machine.logic(Logic::And, operands);
    machine.logic(Logic::Or, [kept, shifted])
}
