//! Exclusive, ordered and atomic accesses.
//!
//! An exclusive store succeeds if memory still holds the value that the exclusive load saw.

use std::sync::atomic::Ordering;

use elfuse_host::guest_memory;

use crate::Access;
use crate::decode::{encodings, require};
use crate::interpreter::{failed, require_aligned};
use crate::machine::Width::{W32, W64};
use crate::machine::{AtomicOp, BinaryOp, Extension, Machine, Outcome, Reg, Size, UnaryOp};

encodings! {
    "zz 001000 0 0 0 sssss - ----- nnnnn ttttt" => store_exclusive(z, s, n, t);
    "zz 001000 0 1 0 ----- - ----- nnnnn ttttt" => load_exclusive(z, n, t);
    "10 001000 0 0 1 sssss - uuuuu nnnnn ttttt" => store_exclusive_words(s, u, n, t);
    "10 001000 0 1 1 ----- - uuuuu nnnnn ttttt" => load_exclusive_words(u, n, t);
    "11 001000 0 0 1 sssss - uuuuu nnnnn ttttt" => store_exclusive_doublewords(s, u, n, t);
    "11 001000 0 1 1 ----- - uuuuu nnnnn ttttt" => load_exclusive_doublewords(u, n, t);
    "zz 001000 1 0 0 ----- 1 ----- nnnnn ttttt" => store_release(z, n, t);
    "zz 001000 1 1 0 ----- 1 ----- nnnnn ttttt" => load_acquire(z, n, t);
    "zz 001000 1 - 1 sssss - 11111 nnnnn ttttt" => compare_and_swap(z, s, n, t);
    "0z 001000 0 - 1 sssss - 11111 nnnnn ttttt" => compare_and_swap_pair(z, s, n, t);
    "zz 111000 1 0 1 11111 1 100 00 nnnnn ttttt" => load_acquire(z, n, t);
    "zz 111000 - - 1 sssss o ooo 00 nnnnn ttttt" => read_modify_write(z, s, o, n, t);
}

const PAIR_BYTES: u64 = 16;

fn acquire<M: Machine>(cpu: &mut M, address: M::Int, size: Size) -> Outcome<M::Int> {
    cpu.check_alignment(address, size)?;
    let value = cpu.load(address, size, Extension::Zero)?;
    cpu.fence(Ordering::Acquire);
    Ok(value)
}

/// `LDAR` and `LDAPR`.
fn load_acquire<M: Machine>(cpu: &mut M, size: Size, rn: Reg, rt: Reg) -> Outcome {
    let address = cpu.get(rn.or_sp());
    let value = acquire(cpu, address, size)?;
    cpu.set(rt, value);
    Ok(())
}

/// A swap, because a later `LDAR` must not overtake it.
fn store_release<M: Machine>(cpu: &mut M, size: Size, rn: Reg, rt: Reg) -> Outcome {
    let (address, value) = (cpu.get(rn.or_sp()), cpu.get(rt));
    cpu.atomic(AtomicOp::Swap, address, size, value).map(drop)
}

fn load_and_monitor<M: Machine>(cpu: &mut M, size: Size, rn: Reg) -> Outcome<M::Int> {
    let address = cpu.get(rn.or_sp());
    let value = acquire(cpu, address, size)?;
    cpu.set(Reg::MONITOR_ADDRESS, address);
    cpu.set(Reg::MONITOR_VALUE, value);
    Ok(value)
}

fn load_exclusive<M: Machine>(cpu: &mut M, size: Size, rn: Reg, rt: Reg) -> Outcome {
    let value = load_and_monitor(cpu, size, rn)?;
    cpu.set(rt, value);
    Ok(())
}

fn load_exclusive_words<M: Machine>(cpu: &mut M, rt2: Reg, rn: Reg, rt: Reg) -> Outcome {
    let both = load_and_monitor(cpu, Size::Double, rn)?;
    let low = cpu.unary(UnaryOp::ZeroExtend(W32.size()), W64, both);
    cpu.set(rt, low);
    let high = cpu.immediate(BinaryOp::ShiftRight, W64, both, 32);
    cpu.set(rt2, high);
    Ok(())
}

fn store_and_report<M: Machine>(
    cpu: &mut M,
    size: Size,
    rs: Reg,
    rn: Reg,
    value: M::Int,
) -> Outcome {
    let address = cpu.get(rn.or_sp());
    let status = cpu.store_exclusive(address, size, value)?;
    cpu.set(rs, status);
    cpu.set_constant(Reg::MONITOR_ADDRESS, Reg::MONITOR_CLEAR);
    Ok(())
}

fn store_exclusive<M: Machine>(cpu: &mut M, size: Size, rs: Reg, rn: Reg, rt: Reg) -> Outcome {
    let value = cpu.get(rt);
    store_and_report(cpu, size, rs, rn, value)
}

fn store_exclusive_words<M: Machine>(cpu: &mut M, rs: Reg, rt2: Reg, rn: Reg, rt: Reg) -> Outcome {
    let (low, high) = (cpu.get(rt), cpu.get(rt2));
    let low = cpu.unary(UnaryOp::ZeroExtend(W32.size()), W64, low);
    let high = cpu.immediate(BinaryOp::ShiftLeft, W64, high, 32);
    let both = cpu.binary(BinaryOp::Or, W64, low, high);
    store_and_report(cpu, Size::Double, rs, rn, both)
}

fn join([low, high]: [u64; 2], size: Size) -> u128 {
    u128::from(high & size.mask()) << size.bits() | u128::from(low & size.mask())
}

/// The two halves may be torn, as on hardware; the store that follows then fails.
fn load_exclusive_doublewords<M: Machine>(cpu: &mut M, rt2: Reg, rn: Reg, rt: Reg) -> Outcome {
    let cpu = cpu.interpreter()?;
    let address = cpu.get(rn.or_sp());
    require_aligned(address, PAIR_BYTES, Access::Read)?;
    let [low, high] =
        [acquire(cpu, address, Size::Double)?, acquire(cpu, address + 8, Size::Double)?];
    (cpu.monitor_address, cpu.monitor_value) = (address, [low, high]);
    cpu.set(rt, low);
    cpu.set(rt2, high);
    Ok(())
}

fn store_exclusive_doublewords<M: Machine>(
    cpu: &mut M,
    rs: Reg,
    rt2: Reg,
    rn: Reg,
    rt: Reg,
) -> Outcome {
    let cpu = cpu.interpreter()?;
    let address = cpu.get(rn.or_sp());
    require_aligned(address, PAIR_BYTES, Access::Write)?;
    let [expected, new] =
        [cpu.monitor_value, [cpu.get(rt), cpu.get(rt2)]].map(|halves| join(halves, Size::Double));
    cpu.watches.check(address, PAIR_BYTES, Access::Write)?;
    let stored = address == cpu.monitor_address
        && guest_memory::compare_exchange_128(address, expected, new)
            .map_err(failed(Access::Write))?
            == expected;
    cpu.set(rs, (!stored).into());
    cpu.monitor_address = Reg::MONITOR_CLEAR;
    Ok(())
}

fn compare_and_swap<M: Machine>(cpu: &mut M, size: Size, rs: Reg, rn: Reg, rt: Reg) -> Outcome {
    let (address, expected, new) = (cpu.get(rn.or_sp()), cpu.get(rs), cpu.get(rt));
    let old = cpu.compare_exchange(address, size, expected, new)?;
    cpu.set(rs, old);
    Ok(())
}

fn compare_and_swap_pair<M: Machine>(cpu: &mut M, wide: bool, rs: u8, rn: Reg, rt: u8) -> Outcome {
    require(rs.is_multiple_of(2) && rt.is_multiple_of(2))?;
    let cpu = cpu.interpreter()?;
    let size = if wide { Size::Double } else { Size::Word };
    let address = cpu.get(rn.or_sp());
    let [expected, new] = [rs, rt]
        .map(|first| join([first, first + 1].map(|number| cpu.get(Reg::numbered(number))), size));
    let old = if wide {
        cpu.watches.check_update(address, PAIR_BYTES)?;
        guest_memory::compare_exchange_128(address, expected, new).map_err(failed(Access::Write))?
    } else {
        cpu.compare_exchange(address, Size::Double, expected as u64, new as u64)?.into()
    };
    cpu.set(Reg::numbered(rs), old as u64 & size.mask());
    cpu.set(Reg::numbered(rs + 1), (old >> size.bits()) as u64);
    Ok(())
}

/// `LDADD`, `SWP` and their kin.
fn read_modify_write<M: Machine>(
    cpu: &mut M,
    size: Size,
    rs: Reg,
    opcode: usize,
    rn: Reg,
    rt: Reg,
) -> Outcome {
    use AtomicOp::*;
    const OPERATIONS: [AtomicOp; 9] =
        [Add, Clear, Xor, Set, MaximumSigned, MinimumSigned, Maximum, Minimum, Swap];
    require(opcode < OPERATIONS.len())?;
    let (address, operand) = (cpu.get(rn.or_sp()), cpu.get(rs));
    let old = cpu.atomic(OPERATIONS[opcode], address, size, operand)?;
    cpu.set(rt, old);
    Ok(())
}
