//! Exceptions, hints, barriers, caches and system registers, as Linux exposes them to user code.

use std::sync::atomic::Ordering;

use elfuse_host::guest_memory::untagged;

use crate::Exit;
use crate::decode::encodings;
use crate::float::Environment;
use crate::identity::{CACHE_LINE_BYTES, CACHE_TYPE, COUNTER_HERTZ, identification_register};
use crate::machine::Width::{W32, W64};
use crate::machine::{BinaryOp, Machine, Outcome, Reg, Size, Stop, UnaryOp};

/// `DCZID_EL0`: the logarithm of the block's size in words.
const ZERO_BLOCK: u64 = (CACHE_LINE_BYTES / 4).ilog2() as u64;

encodings! {
    "11010100 000 ---------------- 000 01" => system_call();
    "11010100 001 iiiiiiiiiiiiiiii 000 00" => breakpoint(i);
    // Every hint, including the pointer authentication and branch target ones.
    "1101010100 0 00 011 0010 ---- --- 11111" => nothing();
    "1101010100 0 00 011 0011 ---- 010 11111" => clear_exclusive();
    "1101010100 0 00 011 0011 --kk 10- 11111" => barrier(k);
    "1101010100 0 00 011 0011 ---- 110 11111" => nothing(); // ISB
    "1101010100 0 01 011 0111 0100 001 ttttt" => zero_block(t);
    "1101010100 0 01 011 0111 0101 001 ttttt" => invalidate_instructions(t);
    "1101010100 0 01 011 0111 101- 001 -----" => nothing(); // DC CVAC and CVAU
    "1101010100 0 01 011 0111 1110 001 -----" => nothing(); // DC CIVAC
    "1101010100 1 11 011 1101 0000 010 ttttt" => copy({ Reg::THREAD_POINTER }, t);
    "1101010100 0 11 011 1101 0000 010 ttttt" => write_thread_pointer(t);
    "1101010100 1 11 011 1101 0000 011 ttttt" => read_constant({ 0 }, t); // TPIDRRO_EL0
    "1101010100 1 11 011 0100 0010 000 ttttt" => read_flags(t);
    "1101010100 0 11 011 0100 0010 000 ttttt" => write_flags(t);
    "1101010100 1 11 011 0100 0100 000 ttttt" => read_float_control(t);
    "1101010100 1 11 011 0100 0100 001 ttttt" => read_float_status(t);
    "1101010100 0 11 011 0100 0100 00s ttttt" => write_float_register(s, t);
    "1101010100 1 11 011 0000 0000 001 ttttt" => read_constant({ CACHE_TYPE }, t);
    "1101010100 1 11 011 0000 0000 111 ttttt" => read_constant({ ZERO_BLOCK }, t);
    "1101010100 1 11 011 1110 0000 000 ttttt" => read_constant({ COUNTER_HERTZ }, t);
    "1101010100 1 11 011 1110 0000 010 ttttt" => read_counter(t);
    "1101010100 1 11 000 0000 gggg iii ttttt" => read_identification(g, i, t);
}

fn system_call<M: Machine>(cpu: &mut M) -> Outcome {
    cpu.system_call()
}

fn breakpoint<M: Machine>(_cpu: &mut M, comment: u32) -> Outcome {
    Err(Stop::Exit(Exit::Breakpoint(comment as u16)))
}

fn nothing<M: Machine>(_cpu: &mut M) -> Outcome {
    Ok(())
}

fn clear_exclusive<M: Machine>(cpu: &mut M) -> Outcome {
    cpu.set_constant(Reg::MONITOR_ADDRESS, Reg::MONITOR_CLEAR);
    Ok(())
}

/// `DMB` and `DSB`.
fn barrier<M: Machine>(cpu: &mut M, kind: u32) -> Outcome {
    cpu.fence(match kind {
        0b01 => Ordering::Acquire,
        0b10 => Ordering::Release,
        _ => Ordering::SeqCst,
    });
    Ok(())
}

fn cache_line<M: Machine>(cpu: &mut M, rt: Reg) -> M::Int {
    let address = cpu.get(rt);
    cpu.immediate(BinaryOp::And, W64, address, !(CACHE_LINE_BYTES - 1))
}

/// `DC ZVA`.
fn zero_block<M: Machine>(cpu: &mut M, rt: Reg) -> Outcome {
    let (line, zero) = (cache_line(cpu, rt), cpu.vector_constant(0));
    (0..CACHE_LINE_BYTES as i64).step_by(16).try_for_each(|offset| {
        let address = cpu.offset(line, offset);
        cpu.store_vector(address, 16, zero)
    })
}

/// `IC IVAU`.
fn invalidate_instructions<M: Machine>(cpu: &mut M, rt: Reg) -> Outcome {
    let cpu = cpu.interpreter()?;
    let line = untagged(cache_line(cpu, rt));
    cpu.complete_with(Stop::CodeChanged(line))
}

fn copy<M: Machine>(cpu: &mut M, from: Reg, to: Reg) -> Outcome {
    let value = cpu.get(from);
    cpu.set(to, value);
    Ok(())
}

fn write_thread_pointer<M: Machine>(cpu: &mut M, rt: Reg) -> Outcome {
    copy(cpu, rt, Reg::THREAD_POINTER)
}

fn read_constant<M: Machine>(cpu: &mut M, value: u64, rt: Reg) -> Outcome {
    cpu.set_constant(rt, value);
    Ok(())
}

fn read_flags<M: Machine>(cpu: &mut M, rt: Reg) -> Outcome {
    let flags = cpu.nzcv();
    cpu.set(rt, flags);
    Ok(())
}

fn write_flags<M: Machine>(cpu: &mut M, rt: Reg) -> Outcome {
    let flags = cpu.get(rt);
    cpu.set_nzcv(flags);
    Ok(())
}

fn read_float_control<M: Machine>(cpu: &mut M, rt: Reg) -> Outcome {
    let both = cpu.get(Reg::FLOAT_ENVIRONMENT);
    let control = cpu.unary(UnaryOp::ZeroExtend(Size::Word), W32, both);
    cpu.set(rt, control);
    Ok(())
}

fn read_float_status<M: Machine>(cpu: &mut M, rt: Reg) -> Outcome {
    let cpu = cpu.interpreter()?;
    read_constant(cpu, cpu.registers.float.fpsr.into(), rt)
}

fn write_float_register<M: Machine>(cpu: &mut M, status: bool, rt: Reg) -> Outcome {
    let cpu = cpu.interpreter()?;
    let value = cpu.get(rt) as u32;
    if status {
        cpu.registers.float.fpsr = value & Environment::FPSR_MASK;
    } else {
        cpu.registers.float.fpcr = value & Environment::FPCR_MASK;
    }
    Ok(())
}

/// `CNTVCT_EL0`.
fn read_counter<M: Machine>(cpu: &mut M, rt: Reg) -> Outcome {
    read_constant(cpu.interpreter()?, elfuse_host::counter::nanoseconds(), rt)
}

fn read_identification<M: Machine>(cpu: &mut M, group: u32, index: u32, rt: Reg) -> Outcome {
    read_constant(cpu, identification_register(group, index).ok_or(Stop::UNDEFINED)?, rt)
}
