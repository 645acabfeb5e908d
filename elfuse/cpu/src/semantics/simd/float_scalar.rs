//! Scalar floating point.

use std::cmp::Ordering;

use super::builder::Builder;
use super::form::precision;
use crate::decode::{Field, encodings, require};
use crate::float::Rounding;
use crate::machine::{Condition, FloatCompare, Machine, Outcome, Stop, VReg, Width};
use crate::vector::{Float, Lane, Logic, Shape};

encodings! {
    "00011110 0z 1 0000oo 10000 nnnnn ddddd" => one_source(z, o, n, d);
    "00011110 ff 1 0001tt 10000 nnnnn ddddd" => change_precision(f, t, n, d);
    "00011110 0z 1 001ooo 10000 nnnnn ddddd" => round(z, o, n, d);
    "00011110 0z 1 mmmmm oooo 10 nnnnn ddddd" => two_source(z, m, o, n, d);
    "00011111 0z o mmmmm o aaaaa nnnnn ddddd" => fused(z, o, m, a, n, d);
    "00011110 0z 1 mmmmm 001000 nnnnn sc000" => compare(z, m, n, s, c);
    "00011110 0z 1 mmmmm cccc 01 nnnnn sffff" => compare_if(z, m, c, n, s, f);
    "00011110 0z 1 mmmmm cccc 11 nnnnn ddddd" => select(z, m, c, n, d);
    "00011110 0z 1 iiiiiiii 100 00000 ddddd" => immediate(z, i, d);
}

/// The low bit of `ftype`: one single or one double.
#[derive(Clone, Copy)]
pub(super) struct Scalar(pub Shape);

impl Field for Scalar {
    #[inline(always)]
    fn from_field(value: u32, _length: u32) -> Self {
        Self(Shape::scalar(if value == 0 { Lane::S } else { Lane::D }))
    }
}

fn one_source<M: Machine>(
    machine: &mut M,
    Scalar(shape): Scalar,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let value = machine.get_vector(n);
    let result = match opcode {
        0b00 => machine.keep(shape, value),
        0b01 => machine.float_absolute(shape, value),
        0b10 => machine.float_negate(shape, value),
        _ => machine.float(Float::SquareRoot, shape, [value]),
    };
    machine.finish(d, result)
}

fn change_precision<M: Machine>(machine: &mut M, from: u32, to: u32, n: VReg, d: VReg) -> Outcome {
    require(from != to)?;
    let op = Float::Convert { from: precision(from)?, rounding: None };
    let value = machine.get_vector(n);
    let result = machine.float(op, Shape::scalar(precision(to)?), [value]);
    machine.finish(d, result)
}

fn round<M: Machine>(
    machine: &mut M,
    Scalar(shape): Scalar,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let value = machine.get_vector(n);
    let result = machine.float(round_to_integral(opcode)?, shape, [value]);
    machine.finish(d, result)
}

/// FRINTN, FRINTP, FRINTM, FRINTZ, FRINTA, FRINTX and FRINTI.
pub(super) fn round_to_integral(opcode: u32) -> Outcome<Float> {
    let rounding = match opcode {
        0b000..=0b011 => Some(Rounding::decode(opcode)),
        0b100 => Some(Rounding::NearestAway),
        0b101 => return Err(Stop::UNDEFINED),
        _ => None,
    };
    Ok(Float::RoundToIntegral { rounding, exact: opcode == 0b110 })
}

fn two_source<M: Machine>(
    machine: &mut M,
    Scalar(shape): Scalar,
    m: VReg,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    const FNMUL: u32 = 0b1000;
    let op = match opcode {
        0b0000 | FNMUL => Float::Multiply,
        0b0001 => Float::Divide,
        0b0010 => Float::Add,
        0b0011 => Float::Subtract,
        0b0100 => Float::Extreme(Ordering::Greater),
        0b0101 => Float::Extreme(Ordering::Less),
        0b0110 => Float::ExtremeNumber(Ordering::Greater),
        0b0111 => Float::ExtremeNumber(Ordering::Less),
        _ => return Err(Stop::UNDEFINED),
    };
    let operands = machine.read([n, m]);
    let mut result = machine.float(op, shape, operands);
    if opcode == FNMUL {
        result = machine.float_negate(shape, result);
    }
    machine.finish(d, result)
}

/// FMADD, FMSUB, FNMADD and FNMSUB.
fn fused<M: Machine>(
    machine: &mut M,
    Scalar(shape): Scalar,
    opcode: u32,
    m: VReg,
    a: VReg,
    n: VReg,
    d: VReg,
) -> Outcome {
    let op = Float::MultiplyAdd {
        negate_addend: opcode >= 0b10,
        negate_product: matches!(opcode, 0b01 | 0b10),
    };
    let operands = machine.read([a, n, m]);
    let result = machine.float(op, shape, operands);
    machine.finish(d, result)
}

fn compare<M: Machine>(
    machine: &mut M,
    double: bool,
    m: VReg,
    n: VReg,
    signaling: bool,
    with_zero: bool,
) -> Outcome {
    let left = machine.get_vector(n);
    let right = if with_zero { machine.zero() } else { machine.get_vector(m) };
    machine.compare_floats(FloatCompare { double, signaling }, left, right);
    Ok(())
}

/// FCCMP and FCCMPE. Where the condition fails they compare zeros, which raises nothing.
fn compare_if<M: Machine>(
    machine: &mut M,
    Scalar(shape): Scalar,
    m: VReg,
    condition: Condition,
    n: VReg,
    signaling: bool,
    flags: u64,
) -> Outcome {
    let mask = mask_if(machine, condition, shape);
    let operands = machine.read([n, m]).map(|value| machine.logic(Logic::And, [value, mask]));
    let compared = machine.float(Float::Compare { signaling }, shape, operands);
    let compared = machine.lane_to_int(compared, Lane::S, 0);
    let otherwise = machine.constant(flags << Condition::FLAGS_SHIFT);
    let nzcv = machine.select(condition, Width::W32, compared, otherwise);
    machine.set_nzcv(nzcv);
    Ok(())
}

fn select<M: Machine>(
    machine: &mut M,
    Scalar(shape): Scalar,
    m: VReg,
    condition: Condition,
    n: VReg,
    d: VReg,
) -> Outcome {
    let [if_true, if_false] =
        machine.read([n, m]).map(|value| machine.lane_to_int(value, shape.lane, 0));
    let chosen = machine.select(condition, Width::W64, if_true, if_false);
    let result = machine.vector_from_int(chosen);
    machine.finish(d, result)
}

fn mask_if<M: Machine>(machine: &mut M, condition: Condition, shape: Shape) -> M::Vector {
    let (ones, zeros) = (machine.constant(shape.lane.mask()), machine.constant(0));
    let mask = machine.select(condition, Width::W64, ones, zeros);
    machine.vector_from_int(mask)
}

fn immediate<M: Machine>(machine: &mut M, Scalar(shape): Scalar, byte: u32, d: VReg) -> Outcome {
    let result = machine.splat(shape, shape.lane.format().expand_immediate(byte));
    machine.finish(d, result)
}
