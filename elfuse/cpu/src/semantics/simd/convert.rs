//! Conversions and moves between floating-point and general registers.

use super::builder::{Builder, size_of_lane};
use super::float_scalar::Scalar;
use crate::decode::{encodings, require};
use crate::float::Rounding;
use crate::machine::{Machine, Outcome, Reg, UnaryOp, VReg, Width};
use crate::vector::{Float, Lane, Permute, Shape, Sign};

encodings! {
    "w0011110 0z 1 rr 00u 000000 nnnnn ddddd" => to_integer(w, z, r, u, n, d);
    "w0011110 0z 1 00 10u 000000 nnnnn ddddd" => to_integer(w, z, { Rounding::NearestAway }, u, n, d);
    "w0011110 0z 1 00 01u 000000 nnnnn ddddd" => from_fixed(w, z, u, { NO_FRACTION }, n, d);
    "w0011110 0z 0 11 00u ssssss nnnnn ddddd" => to_fixed(w, z, u, s, n, d);
    "w0011110 0z 0 00 01u ssssss nnnnn ddddd" => from_fixed(w, z, u, s, n, d);
    "00011110 00 1 00 110 000000 nnnnn ddddd" => move_out({ Lane::S }, { 0 }, n, d);
    "10011110 01 1 00 110 000000 nnnnn ddddd" => move_out({ Lane::D }, { 0 }, n, d);
    "10011110 10 1 01 110 000000 nnnnn ddddd" => move_out({ Lane::D }, { 1 }, n, d);
    "00011110 00 1 00 111 000000 nnnnn ddddd" => move_in({ Lane::S }, n, d);
    "10011110 01 1 00 111 000000 nnnnn ddddd" => move_in({ Lane::D }, n, d);
    "10011110 10 1 01 111 000000 nnnnn ddddd" => move_in_high(n, d);
}

/// The `scale` field is this, less the number of fraction bits.
const NO_FRACTION: u8 = 64;

fn fraction_bits(width: Width, scale: u8) -> Outcome<u8> {
    let bits = NO_FRACTION - scale;
    require(u32::from(bits) <= width.bits())?;
    Ok(bits)
}

fn lane_of(width: Width) -> Lane {
    if width == Width::W64 { Lane::D } else { Lane::S }
}

fn to_integer<M: Machine>(
    machine: &mut M,
    width: Width,
    Scalar(source): Scalar,
    rounding: Rounding,
    sign: Sign,
    n: VReg,
    d: Reg,
) -> Outcome {
    let op = Float::ToFixed { from: source.lane, sign, fraction_bits: 0, rounding };
    convert_out(machine, op, lane_of(width), n, d)
}

fn to_fixed<M: Machine>(
    machine: &mut M,
    width: Width,
    Scalar(source): Scalar,
    sign: Sign,
    scale: u8,
    n: VReg,
    d: Reg,
) -> Outcome {
    let fraction_bits = fraction_bits(width, scale)?;
    let op =
        Float::ToFixed { from: source.lane, sign, fraction_bits, rounding: Rounding::TowardZero };
    convert_out(machine, op, lane_of(width), n, d)
}

fn convert_out<M: Machine>(machine: &mut M, op: Float, lane: Lane, n: VReg, d: Reg) -> Outcome {
    let value = machine.get_vector(n);
    let converted = machine.float(op, Shape::scalar(lane), [value]);
    let result = machine.lane_to_int(converted, lane, 0);
    machine.set(d, result);
    Ok(())
}

fn from_fixed<M: Machine>(
    machine: &mut M,
    width: Width,
    Scalar(shape): Scalar,
    sign: Sign,
    scale: u8,
    n: Reg,
    d: VReg,
) -> Outcome {
    let op = Float::FromFixed {
        from: lane_of(width),
        sign,
        fraction_bits: fraction_bits(width, scale)?,
    };
    let value = machine.read_general(n);
    let result = machine.float(op, shape, [value]);
    machine.finish(d, result)
}

fn move_out<M: Machine>(machine: &mut M, lane: Lane, index: u32, n: VReg, d: Reg) -> Outcome {
    let vector = machine.get_vector(n);
    let result = machine.lane_to_int(vector, lane, index);
    machine.set(d, result);
    Ok(())
}

fn move_in<M: Machine>(machine: &mut M, lane: Lane, n: Reg, d: VReg) -> Outcome {
    let value = machine.get(n);
    let value = machine.unary(UnaryOp::ZeroExtend(size_of_lane(lane)), Width::W64, value);
    let result = machine.vector_from_int(value);
    machine.finish(d, result)
}

fn move_in_high<M: Machine>(machine: &mut M, n: Reg, d: VReg) -> Outcome {
    let value = machine.read_general(n);
    machine.finish_lane(d, Lane::D, Permute::Insert { to: 1, from: 0 }, value)
}
