//! Instructions that combine the lanes of a vector into one.

use std::cmp::Ordering;

use super::builder::Builder;
use super::form::Form;
use super::form::lanes::BHS;
use crate::decode::{encodings, require};
use crate::machine::{Machine, Outcome, Stop, VReg};
use crate::vector::{Float, Integer, Lane, Op, Part, Permute, Shape};

encodings! {
    "01011110 11 11000 11011 10 nnnnn ddddd" => add_pair(n, d);
    "01111110 lz 11000 011oo 10 nnnnn ddddd" => float_pair(l, z, o, n, d);
    "01101110 l0 11000 011oo 10 nnnnn ddddd" => float_across(l, o, n, d);
    "0fff1110 ff 11000 ooooo 10 nnnnn ddddd" => integer_across(f, o, n, d);
}

/// The scalar ADDP.
fn add_pair<M: Machine>(machine: &mut M, n: VReg, d: VReg) -> Outcome {
    let value = machine.get_vector(n);
    let high = machine.permute(Permute::Duplicate(1), Shape::scalar(Lane::D), [value]);
    let result = machine.unsigned(Integer::Add, Shape::scalar(Lane::D), [value, high]);
    machine.finish(d, result)
}

fn integer_across<M: Machine>(
    machine: &mut M,
    form: Form,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let mut shape = form.shape(BHS)?;
    require(shape.count() >= 4)?;
    let mut value = machine.get_vector(n);
    let op = match (opcode, form.unsigned) {
        // SADDLV and UADDLV.
        (0b00011, _) => {
            shape = Shape::decode(form.lane, false).wider();
            let whole = value;
            value = machine.widen(form.sign(), Part::First, shape, whole);
            if form.quad {
                let high = machine.widen(form.sign(), Part::Second, shape, whole);
                value = machine.unsigned(Integer::Add, shape, [value, high]);
            }
            Integer::Add
        }
        (0b01010, _) => Integer::Maximum,
        (0b11010, _) => Integer::Minimum,
        (0b11011, false) => Integer::Add,
        _ => return Err(Stop::UNDEFINED),
    };
    // Folds the upper half onto the lower until one lane is left.
    let full = Shape::full(shape.lane);
    for step in (0..shape.count().ilog2()).rev() {
        let high = machine.permute(Permute::Extract(1 << step), full, [value]);
        value = machine.apply(Op::Integer(op, form.sign(), full), [value, high]);
    }
    let result = machine.keep(Shape::scalar(shape.lane), value);
    machine.finish(d, result)
}

/// The scalar FADDP, FMAXP, FMINP, FMAXNMP and FMINNMP.
fn float_pair<M: Machine>(
    machine: &mut M,
    least: bool,
    double: bool,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let op = if opcode == 0b01 && !least { Float::Add } else { extreme(least, opcode)? };
    let value = machine.get_vector(n);
    let result = combine_pair(machine, op, if double { Lane::D } else { Lane::S }, value);
    machine.finish(d, result)
}

/// FMAXV, FMINV, FMAXNMV and FMINNMV. With NaNs about, the order of the steps shows.
fn float_across<M: Machine>(
    machine: &mut M,
    least: bool,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let op = extreme(least, opcode)?;
    let value = machine.get_vector(n);
    let pairs = machine.pairs(Shape::full(Lane::S), [value; 2]);
    let halves = machine.float(op, Shape::full(Lane::S), pairs);
    let result = combine_pair(machine, op, Lane::S, halves);
    machine.finish(d, result)
}

fn extreme(least: bool, opcode: u32) -> Outcome<Float> {
    let wanted = if least { Ordering::Less } else { Ordering::Greater };
    match opcode {
        0b00 => Ok(Float::ExtremeNumber(wanted)),
        0b11 => Ok(Float::Extreme(wanted)),
        _ => Err(Stop::UNDEFINED),
    }
}

fn combine_pair<M: Machine>(machine: &mut M, op: Float, lane: Lane, pair: M::Vector) -> M::Vector {
    let second = machine.permute(Permute::Duplicate(1), Shape::full(lane), [pair]);
    machine.float(op, Shape::scalar(lane), [pair, second])
}
