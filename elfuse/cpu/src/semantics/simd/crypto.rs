//! AES, SHA-1 and SHA-256.

use super::builder::Builder;
use crate::decode::encodings;
use crate::machine::{Machine, Outcome, Stop, VReg};
use crate::vector::{Aes, Integer, Lane, Logic, Op, Part, Permute, Sha, Sha1Function, Shape};

encodings! {
    "01001110 00 10100 0010i 10 nnnnn ddddd" => aes_round(i, n, d);
    "01001110 00 10100 0011i 10 nnnnn ddddd" => aes_mix(i, n, d);
    "01011110 00 10100 00000 10 nnnnn ddddd" => sha1_rotate(n, d);
    "01011110 00 10100 00001 10 nnnnn ddddd" => schedule({ Sha::Sha1ScheduleFinish }, n, d);
    "01011110 00 10100 00010 10 nnnnn ddddd" => schedule({ Sha::Sha256ScheduleStart }, n, d);
    "01011110 000 mmmmm 0ooo 00 nnnnn ddddd" => sha(m, o, n, d);
}

/// AESE and AESD.
fn aes_round<M: Machine>(machine: &mut M, inverse: bool, n: VReg, d: VReg) -> Outcome {
    let operands = machine.read([d, n]);
    let keyed = machine.logic(Logic::Xor, operands);
    let op = if inverse { Aes::InverseSubstitute } else { Aes::Substitute };
    let result = machine.apply(Op::Aes(op), [keyed]);
    machine.finish(d, result)
}

/// AESMC and AESIMC.
fn aes_mix<M: Machine>(machine: &mut M, inverse: bool, n: VReg, d: VReg) -> Outcome {
    let state = machine.get_vector(n);
    let op = if inverse { Aes::InverseMixColumns } else { Aes::MixColumns };
    let result = machine.apply(Op::Aes(op), [state]);
    machine.finish(d, result)
}

/// SHA1H.
fn sha1_rotate<M: Machine>(machine: &mut M, n: VReg, d: VReg) -> Outcome {
    let value = machine.get_vector(n);
    let parts = [Integer::ShiftLeft(30), Integer::ShiftRight(2)]
        .map(|shift| machine.unsigned(shift, Shape::full(Lane::S), [value]));
    let rotated = machine.logic(Logic::Or, parts);
    let result = machine.keep(Shape::scalar(Lane::S), rotated);
    machine.finish(d, result)
}

/// SHA1SU1 and SHA256SU0.
fn schedule<M: Machine>(machine: &mut M, op: Sha, n: VReg, d: VReg) -> Outcome {
    let operands = machine.read([d, n]);
    let result = machine.apply(Op::Sha(op), operands);
    machine.finish(d, result)
}

fn sha<M: Machine>(machine: &mut M, m: VReg, opcode: u32, n: VReg, d: VReg) -> Outcome {
    let (op, registers) = match opcode {
        0b000 => (Sha::Sha1Rounds(Sha1Function::Choose), [d, n, m]),
        0b001 => (Sha::Sha1Rounds(Sha1Function::Parity), [d, n, m]),
        0b010 => (Sha::Sha1Rounds(Sha1Function::Majority), [d, n, m]),
        0b011 => return sha1_schedule_start(machine, m, n, d),
        0b100 => (Sha::Sha256Rounds(Part::First), [d, n, m]),
        0b101 => (Sha::Sha256Rounds(Part::Second), [n, d, m]),
        0b110 => (Sha::Sha256ScheduleFinish, [d, n, m]),
        _ => return Err(Stop::UNDEFINED),
    };
    let operands = machine.read(registers);
    let result = machine.apply(Op::Sha(op), operands);
    machine.finish(d, result)
}

/// SHA1SU0.
fn sha1_schedule_start<M: Machine>(machine: &mut M, m: VReg, n: VReg, d: VReg) -> Outcome {
    let [oldest, next, last] = machine.read([d, n, m]);
    let between = machine.permute(Permute::Extract(1), Shape::full(Lane::D), [oldest, next]);
    let outer = machine.logic(Logic::Xor, [oldest, last]);
    let result = machine.logic(Logic::Xor, [between, outer]);
    machine.finish(d, result)
}
