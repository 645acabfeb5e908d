//! Instructions that move lanes, and those that build a vector from an immediate.

use super::builder::{Builder, size_of_lane};
use super::form::lanes::{ALL, ALL_ALL};
use super::form::{Form, following};
use crate::decode::{encodings, require};
use crate::float::Format;
use crate::machine::{Machine, Outcome, Reg, Stop, UnaryOp, VReg, Width};
use crate::vector::{Integer, Lane, Logic, Op, Part, Permute, Shape};

encodings! {
    "0q0s1110 000 iiiii 0 0000 1 nnnnn ddddd" => duplicate_lane(q, s, i, n, d);
    "0q001110 000 iiiii 0 0001 1 nnnnn ddddd" => duplicate_register(q, i, n, d);
    "01001110 000 iiiii 0 0011 1 nnnnn ddddd" => insert_register(i, n, d);
    "0w001110 000 iiiii 0 01u1 1 nnnnn ddddd" => move_to_register(w, i, u, n, d);
    "01101110 000 iiiii 0 jjjj 1 nnnnn ddddd" => insert_lane(i, j, n, d);
    "0q101110 000 mmmmm 0 iiii 0 nnnnn ddddd" => extract(q, m, i, n, d);
    "0q001110 000 mmmmm 0 llx 00 nnnnn ddddd" => look_up(q, m, l, x, n, d);
    "0fff1110 ff0 mmmmm 0 poo 10 nnnnn ddddd" => interleave(f, m, p, o, n, d);
    "0qo01111 000 00iii cccc 01 iiiii ddddd" => immediate(q, o, i, c, d);
}

/// The lowest one of `imm5` gives the width of a lane, and the bits above it an index.
fn locate(imm5: u32) -> Outcome<(Lane, u8)> {
    let size = imm5.trailing_zeros();
    require(size < 4)?;
    Ok((Lane::decode(size), (imm5 >> (size + 1)) as u8))
}

fn duplicate_lane<M: Machine>(
    machine: &mut M,
    quad: bool,
    scalar: bool,
    imm5: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let (lane, index) = locate(imm5)?;
    let shape = Form { quad, unsigned: false, scalar, lane }.shape(ALL_ALL)?;
    let value = machine.get_vector(n);
    let result = machine.permute(Permute::Duplicate(index), shape, [value]);
    machine.finish(d, result)
}

fn duplicate_register<M: Machine>(
    machine: &mut M,
    quad: bool,
    imm5: u32,
    n: Reg,
    d: VReg,
) -> Outcome {
    let (lane, _) = locate(imm5)?;
    require(quad || lane != Lane::D)?;
    let value = machine.read_general(n);
    let result = machine.permute(Permute::Duplicate(0), Shape::decode(lane, quad), [value]);
    machine.finish(d, result)
}

fn insert_register<M: Machine>(machine: &mut M, imm5: u32, n: Reg, d: VReg) -> Outcome {
    let (lane, to) = locate(imm5)?;
    let value = machine.read_general(n);
    machine.finish_lane(d, lane, Permute::Insert { to, from: 0 }, value)
}

fn insert_lane<M: Machine>(machine: &mut M, imm5: u32, imm4: u8, n: VReg, d: VReg) -> Outcome {
    let (lane, to) = locate(imm5)?;
    let value = machine.get_vector(n);
    machine.finish_lane(d, lane, Permute::Insert { to, from: imm4 >> lane as u8 }, value)
}

/// SMOV and UMOV.
fn move_to_register<M: Machine>(
    machine: &mut M,
    width: Width,
    imm5: u32,
    unsigned: bool,
    n: VReg,
    d: Reg,
) -> Outcome {
    let (lane, index) = locate(imm5)?;
    require(if unsigned {
        (lane == Lane::D) == (width == Width::W64)
    } else {
        lane.bits() < width.bits()
    })?;
    let vector = machine.get_vector(n);
    let mut value = machine.lane_to_int(vector, lane, index.into());
    if !unsigned {
        value = machine.unary(UnaryOp::SignExtend(size_of_lane(lane)), width, value);
    }
    machine.set(d, value);
    Ok(())
}

fn extract<M: Machine>(
    machine: &mut M,
    quad: bool,
    m: VReg,
    start: u8,
    n: VReg,
    d: VReg,
) -> Outcome {
    require(quad || start < 8)?;
    let operands = machine.read([n, m]);
    let result = machine.permute(Permute::Extract(start), Shape::decode(Lane::B, quad), operands);
    machine.finish(d, result)
}

/// TBL, or TBX, which leaves the bytes whose index is out of range.
fn look_up<M: Machine>(
    machine: &mut M,
    quad: bool,
    m: VReg,
    last: u32,
    extend: bool,
    n: VReg,
    d: VReg,
) -> Outcome {
    let bytes = Shape::full(Lane::B);
    let [table, indices] = machine.read([n, m]);
    let mut result = machine.apply(Op::Lookup, [table, indices]);
    for position in 1..=last {
        let start = machine.splat(bytes, (position * bytes.count()).into());
        let indices = machine.unsigned(Integer::Subtract, bytes, [indices, start]);
        let table = machine.get_vector(following(n, position));
        let found = machine.apply(Op::Lookup, [table, indices]);
        result = machine.logic(Logic::Or, [result, found]);
    }
    if extend {
        let end = machine.splat(bytes, ((last + 1) * bytes.count()).into());
        let outside = machine.unsigned(Integer::GreaterOrEqual, bytes, [indices, end]);
        let old = machine.get_vector(d);
        result = machine.logic(Logic::Select, [outside, old, result]);
    }
    let result = machine.keep(Shape::decode(Lane::B, quad), result);
    machine.finish(d, result)
}

/// UZP, TRN and ZIP.
fn interleave<M: Machine>(
    machine: &mut M,
    form: Form,
    m: VReg,
    part: Part,
    opcode: u32,
    n: VReg,
    d: VReg,
) -> Outcome {
    let op = match (form.unsigned, opcode) {
        (false, 0b01) => Permute::Unzip(part),
        (false, 0b10) => Permute::Transpose(part),
        (false, 0b11) => Permute::Zip(part),
        _ => return Err(Stop::UNDEFINED),
    };
    let operands = machine.read([n, m]);
    let result = machine.permute(op, form.shape(ALL)?, operands);
    machine.finish(d, result)
}

/// MOVI, MVNI, ORR, BIC and FMOV.
fn immediate<M: Machine>(
    machine: &mut M,
    quad: bool,
    op: bool,
    byte: u32,
    cmode: u32,
    d: VReg,
) -> Outcome {
    let wide = u64::from(byte);
    let (lane, value) = match (cmode, op) {
        (0b0000..=0b0111, _) => (Lane::S, wide << (8 * (cmode >> 1))),
        (0b1000..=0b1011, _) => (Lane::H, wide << (8 * (cmode >> 1 & 1))),
        (0b1100 | 0b1101, _) => (Lane::S, ((wide + 1) << (8 << (cmode & 1))) - 1),
        (0b1110, false) => (Lane::B, wide),
        (0b1110, true) => {
            (Lane::D, (0..8).map(|bit| (wide >> bit & 1) * (0xff << (8 * bit))).sum())
        }
        (_, false) => (Lane::S, Format::Single.expand_immediate(byte)),
        (_, true) if quad => (Lane::D, Format::Double.expand_immediate(byte)),
        _ => return Err(Stop::UNDEFINED),
    };
    let shape = Shape::decode(lane, quad);
    let inverted = op && cmode < 0b1110;
    let mut result = machine.splat(shape, if inverted { !value } else { value });
    if cmode < 0b1100 && cmode & 1 == 1 {
        let old = machine.get_vector(d);
        let old = machine.keep(shape, old);
        result = machine.logic(if inverted { Logic::And } else { Logic::Or }, [old, result]);
    }
    machine.finish(d, result)
}
