//! Branches.

use crate::decode::encodings;
use crate::executable::INSTRUCTION_BYTES;
use crate::machine::{Condition, Jump, Machine, Outcome, Reg, Test, Width};

encodings! {
    "0 00101 iiiiiiiiiiiiiiiiiiiiiiiiii" => to_offset({ Jump::Plain }, i);
    "1 00101 iiiiiiiiiiiiiiiiiiiiiiiiii" => to_offset({ Jump::Call }, i);
    "0101010 0 iiiiiiiiiiiiiiiiiii 0 cccc" => on_flags(i, c);
    "z 011010 e iiiiiiiiiiiiiiiiiii ttttt" => on_zero(z, e, i, t);
    "b 011011 e bbbbb iiiiiiiiiiiiii ttttt" => on_bit(b, e, i, t);
    "1101011 0000 11111 000000 nnnnn 00000" => to_register({ Jump::Plain }, n);
    "1101011 0001 11111 000000 nnnnn 00000" => to_register({ Jump::Call }, n);
    "1101011 0010 11111 000000 nnnnn 00000" => to_register({ Jump::Return }, n);
}

/// The address that lies a number of instructions from this one.
pub fn relative<M: Machine>(cpu: &M, instructions: i64) -> u64 {
    cpu.pc().wrapping_add_signed(instructions * INSTRUCTION_BYTES as i64)
}

fn jump<M: Machine>(cpu: &mut M, kind: Jump, target: M::Int) -> Outcome {
    if kind == Jump::Call {
        cpu.set_constant(Reg::LINK, relative(cpu, 1));
    }
    cpu.jump(kind, target);
    Ok(())
}

fn to_offset<M: Machine>(cpu: &mut M, kind: Jump, offset: i64) -> Outcome {
    let target = cpu.constant(relative(cpu, offset));
    jump(cpu, kind, target)
}

fn to_register<M: Machine>(cpu: &mut M, kind: Jump, rn: Reg) -> Outcome {
    let target = cpu.get(rn);
    jump(cpu, kind, target)
}

fn on_flags<M: Machine>(cpu: &mut M, offset: i64, condition: Condition) -> Outcome {
    cpu.jump_if(Test::Flags(condition), relative(cpu, offset));
    Ok(())
}

fn on_mask<M: Machine>(cpu: &mut M, mask: u64, expected: bool, offset: i64, rt: Reg) -> Outcome {
    let value = cpu.get(rt);
    cpu.jump_if(Test::AnyBit { value, mask, expected }, relative(cpu, offset));
    Ok(())
}

/// `CBZ` and `CBNZ`.
fn on_zero<M: Machine>(cpu: &mut M, width: Width, if_set: bool, offset: i64, rt: Reg) -> Outcome {
    on_mask(cpu, width.mask(), if_set, offset, rt)
}

/// `TBZ` and `TBNZ`.
fn on_bit<M: Machine>(cpu: &mut M, bit: u32, if_set: bool, offset: i64, rt: Reg) -> Outcome {
    on_mask(cpu, 1 << bit, if_set, offset, rt)
}
