//! Moves, addition, multiplication, division and conditional operations.

use super::bits::{Shift, extended};
use crate::decode::{encodings, require};
use crate::machine::Width::{W32, W64};
use crate::machine::{BinaryOp, Condition, FlagOp, Machine, Outcome, Reg, Size, UnaryOp, Width};

encodings! {
    "p ll 10000 hhhhhhhhhhhhhhhhhhh ddddd" => relative_address(p, l, h, d);
    "z o f 100010 h iiiiiiiiiiii nnnnn ddddd" => add_immediate(z, o, f, h, i, n, d);
    "z 00 100101 hh iiiiiiiiiiiiiiii ddddd" => move_wide({ true }, z, h, i, d);
    "z 10 100101 hh iiiiiiiiiiiiiiii ddddd" => move_wide({ false }, z, h, i, d);
    "z 11 100101 hh iiiiiiiiiiiiiiii ddddd" => move_keep(z, h, i, d);
    "z o f 01011 ss 0 mmmmm iiiiii nnnnn ddddd" => add_shifted(z, o, f, s, m, i, n, d);
    "z o f 01011 00 1 mmmmm xxx iii nnnnn ddddd" => add_extended(z, o, f, m, x, i, n, d);
    "z o f 11010000 mmmmm 000000 nnnnn ddddd" => add_with_carry(z, o, f, m, n, d);
    "z o 1 11010010 mmmmm cccc i 0 nnnnn 0 ffff" => conditional_compare(z, o, m, c, i, n, f);
    "z v 0 11010100 mmmmm cccc 0 i nnnnn ddddd" => conditional_select(z, v, m, c, i, n, d);
    "z 00 11010110 mmmmm 000010 nnnnn ddddd" => two_source({ BinaryOp::Divide }, z, m, n, d);
    "z 00 11010110 mmmmm 000011 nnnnn ddddd" => two_source({ BinaryOp::DivideSigned }, z, m, n, d);
    "z 00 11010110 mmmmm 0010 ss nnnnn ddddd" => shift_by_register(s, z, m, n, d);
    "z 00 11010110 mmmmm 010 c ss nnnnn ddddd" => checksum(z, m, c, s, n, d);
    "z 00 11011 000 mmmmm o aaaaa nnnnn ddddd" => multiply_add(z, m, o, a, n, d);
    "1 00 11011 u01 mmmmm o aaaaa nnnnn ddddd" => multiply_add_long(u, m, o, a, n, d);
    "1 00 11011 010 mmmmm 0 11111 nnnnn ddddd" => two_source({ BinaryOp::MultiplyHighSigned }, { W64 }, m, n, d);
    "1 00 11011 110 mmmmm 0 11111 nnnnn ddddd" => two_source({ BinaryOp::MultiplyHigh }, { W64 }, m, n, d);
}

/// `ADR` and `ADRP`.
fn relative_address<M: Machine>(cpu: &mut M, page: bool, low: u32, high: i64, rd: Reg) -> Outcome {
    let unit_bits = if page { 12 } else { 0 };
    let offset = high << 2 | i64::from(low);
    cpu.set_constant(rd, (cpu.pc() >> unit_bits).wrapping_add_signed(offset) << unit_bits);
    Ok(())
}

/// `MOVZ` and `MOVN`.
fn move_wide<M: Machine>(
    cpu: &mut M,
    invert: bool,
    width: Width,
    half: u32,
    bits: u64,
    rd: Reg,
) -> Outcome {
    require(half * 16 < width.bits())?;
    let value = bits << (half * 16);
    cpu.set_constant(rd, if invert { !value & width.mask() } else { value });
    Ok(())
}

fn move_keep<M: Machine>(cpu: &mut M, width: Width, half: u32, bits: u64, rd: Reg) -> Outcome {
    require(half * 16 < width.bits())?;
    let old = cpu.get(rd);
    let kept = cpu.immediate(BinaryOp::And, width, old, !(0xffff << (half * 16)));
    let new = cpu.immediate(BinaryOp::Or, width, kept, bits << (half * 16));
    cpu.set(rd, new);
    Ok(())
}

#[inline(always)]
fn add<M: Machine>(
    cpu: &mut M,
    width: Width,
    subtract: bool,
    set_flags: bool,
    left: Reg,
    right: M::Int,
    rd: Reg,
) -> Outcome {
    let left = cpu.get(left);
    let result = match (subtract, set_flags) {
        (false, false) => cpu.binary(BinaryOp::Add, width, left, right),
        (true, false) => cpu.binary(BinaryOp::Subtract, width, left, right),
        (false, true) => cpu.with_flags(FlagOp::Add, width, left, right),
        (true, true) => cpu.with_flags(FlagOp::Subtract, width, left, right),
    };
    cpu.set(rd, result);
    Ok(())
}

fn add_immediate<M: Machine>(
    cpu: &mut M,
    width: Width,
    subtract: bool,
    set_flags: bool,
    shifted: bool,
    bits: u64,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    let right = cpu.constant(if shifted { bits << 12 } else { bits });
    add(cpu, width, subtract, set_flags, rn.or_sp(), right, if set_flags { rd } else { rd.or_sp() })
}

fn add_shifted<M: Machine>(
    cpu: &mut M,
    width: Width,
    subtract: bool,
    set_flags: bool,
    shift: Shift,
    rm: Reg,
    amount: u32,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    require(shift.0 != BinaryOp::RotateRight)?;
    let right = shift.apply(cpu, width, rm, amount)?;
    add(cpu, width, subtract, set_flags, rn, right, rd)
}

fn add_extended<M: Machine>(
    cpu: &mut M,
    width: Width,
    subtract: bool,
    set_flags: bool,
    rm: Reg,
    option: u32,
    amount: u32,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    require(amount <= 4)?;
    let right = extended(cpu, rm, option, amount);
    add(cpu, width, subtract, set_flags, rn.or_sp(), right, if set_flags { rd } else { rd.or_sp() })
}

fn add_with_carry<M: Machine>(
    cpu: &mut M,
    width: Width,
    subtract: bool,
    set_flags: bool,
    rm: Reg,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    let (left, right) = (cpu.get(rn), cpu.get(rm));
    let result = if set_flags {
        let op = if subtract { FlagOp::SubtractWithCarry } else { FlagOp::AddWithCarry };
        cpu.with_flags(op, width, left, right)
    } else {
        let (op, extra_if) = if subtract {
            (BinaryOp::Subtract, Condition::CarryClear)
        } else {
            (BinaryOp::Add, Condition::CarrySet)
        };
        let (one, zero) = (cpu.constant(1), cpu.constant(0));
        let extra = cpu.select(extra_if, width, one, zero);
        let right = cpu.binary(BinaryOp::Add, width, extra, right);
        cpu.binary(op, width, left, right)
    };
    cpu.set(rd, result);
    Ok(())
}

/// `CCMP` and `CCMN`.
fn conditional_compare<M: Machine>(
    cpu: &mut M,
    width: Width,
    subtract: bool,
    operand: u8,
    condition: Condition,
    immediate: bool,
    rn: Reg,
    flags: u64,
) -> Outcome {
    let left = cpu.get(rn);
    let right =
        if immediate { cpu.constant(operand.into()) } else { cpu.get(Reg::numbered(operand)) };
    let op = if subtract { FlagOp::Subtract } else { FlagOp::Add };
    cpu.compare_if(condition, op, width, [left, right], flags << Condition::FLAGS_SHIFT);
    Ok(())
}

/// `CSEL`, `CSINC`, `CSINV` and `CSNEG`.
fn conditional_select<M: Machine>(
    cpu: &mut M,
    width: Width,
    invert: bool,
    rm: Reg,
    condition: Condition,
    increment: bool,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    let (if_true, mut if_false) = (cpu.get(rn), cpu.get(rm));
    if invert {
        if_false = cpu.unary(UnaryOp::Not, width, if_false);
    }
    if increment {
        if_false = cpu.immediate(BinaryOp::Add, width, if_false, 1);
    }
    let result = cpu.select(condition, width, if_true, if_false);
    cpu.set(rd, result);
    Ok(())
}

#[inline(always)]
fn two_source<M: Machine>(
    cpu: &mut M,
    op: BinaryOp,
    width: Width,
    rm: Reg,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    let (left, right) = (cpu.get(rn), cpu.get(rm));
    let result = cpu.binary(op, width, left, right);
    cpu.set(rd, result);
    Ok(())
}

fn shift_by_register<M: Machine>(
    cpu: &mut M,
    shift: Shift,
    width: Width,
    rm: Reg,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    two_source(cpu, shift.0, width, rm, rn, rd)
}

fn checksum<M: Machine>(
    cpu: &mut M,
    width: Width,
    rm: Reg,
    castagnoli: bool,
    size: Size,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    require((width == W64) == (size == Size::Double))?;
    let op = if castagnoli { BinaryOp::Crc32c(size) } else { BinaryOp::Crc32(size) };
    two_source(cpu, op, width, rm, rn, rd)
}

fn multiply_add<M: Machine>(
    cpu: &mut M,
    width: Width,
    rm: Reg,
    subtract: bool,
    ra: Reg,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    let (left, right) = (cpu.get(rn), cpu.get(rm));
    let product = cpu.binary(BinaryOp::Multiply, width, left, right);
    add(cpu, width, subtract, false, ra, product, rd)
}

fn multiply_add_long<M: Machine>(
    cpu: &mut M,
    unsigned: bool,
    rm: Reg,
    subtract: bool,
    ra: Reg,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    let extend =
        if unsigned { UnaryOp::ZeroExtend(W32.size()) } else { UnaryOp::SignExtend(W32.size()) };
    let [left, right] = [rn, rm].map(|register| {
        let value = cpu.get(register);
        cpu.unary(extend, W64, value)
    });
    let product = cpu.binary(BinaryOp::Multiply, W64, left, right);
    add(cpu, W64, subtract, false, ra, product, rd)
}
