//! Entering a signal handler, and coming back from it.

use std::mem::offset_of;

use elfuse_abi::signal::*;
use elfuse_abi::signal_frame::*;
use elfuse_abi::{Errno, SysResult};
use elfuse_cpu::Environment;
use elfuse_host::{Addr, Ptr, guest_memory};
use zerocopy::{FromBytes, FromZeros, IntoBytes};

use crate::Task;

const STACK_ALIGNMENT: u64 = 16;
const FRAME_POINTER: usize = 29;
const LINK_REGISTER: usize = 30;

const PSTATE_CONDITION: u64 = 0xf000_0000;
/// The exception level, the 32-bit state and the interrupt masks, which user code may not set.
const PSTATE_PRIVILEGED: u64 = 0x3df;

fn header<Record>(magic: u32) -> RecordHeader {
    RecordHeader { magic, size: size_of::<Record>() as u32 }
}

impl Task {
    /// Saves the thread's state on its stack and points it at the handler.
    pub(super) fn push_frame(&mut self, info: &SignalInfo, action: &SignalAction) -> SysResult<()> {
        let (registers, signals) = (self.cpu.registers_mut(), &mut self.signals);
        let mut frame = SignalFrame::new_zeroed();
        frame.info = *info;
        let context = &mut frame.context;
        (context.stack, context.mask) = (signals.stack, signals.blocked);
        context.fault_address = signals.last_fault.address;
        (context.x, context.sp, context.pc) = (registers.x, registers.sp, registers.pc);
        context.pstate = registers.nzcv & PSTATE_CONDITION;

        let vectors = FpSimdRecord {
            header: header::<FpSimdRecord>(FPSIMD_MAGIC),
            fpsr: registers.float.fpsr,
            fpcr: registers.float.fpcr,
            v: registers.v,
        };
        let (first, rest) = context.records.split_at_mut(size_of::<FpSimdRecord>());
        first.copy_from_slice(vectors.as_bytes());
        let mut unused = rest.len() - size_of::<RecordHeader>();
        if let syndrome @ 1.. = signals.last_fault.syndrome {
            let record = SyndromeRecord { header: header::<SyndromeRecord>(ESR_MAGIC), syndrome };
            rest[..size_of::<SyndromeRecord>()].copy_from_slice(record.as_bytes());
            unused -= size_of::<SyndromeRecord>();
        }

        let on_alternate = action.flags & SA_ONSTACK != 0;
        let top = if on_alternate { signals.alternate_top(registers.sp) } else { registers.sp };
        // Unwinders follow the chain of frame pointers through this pair.
        let link = [registers.x[FRAME_POINTER], registers.x[LINK_REGISTER]];
        let link_address = top.wrapping_sub(size_of_val(&link) as u64) & !(STACK_ALIGNMENT - 1);
        let address = link_address.wrapping_sub(size_of::<SignalFrame>() as u64);
        Ptr::new(link_address).write(&link)?;
        Addr::new(address).write_slice(&frame.as_bytes()[..size_of::<SignalFrame>() - unused])?;

        registers.x[0] = info.number as u64;
        if action.flags & SA_SIGINFO != 0 {
            registers.x[1] = address;
            registers.x[2] = address + offset_of!(SignalFrame, context) as u64;
        }
        registers.x[FRAME_POINTER] = link_address;
        registers.x[LINK_REGISTER] = match action.flags & SA_RESTORER {
            0 => self.process.program.vdso.signal_return(),
            _ => action.restorer,
        };
        (registers.sp, registers.pc) = (address, action.handler);
        if signals.stack.flags & SS_AUTODISARM != 0 {
            signals.stack = SignalStack::DISABLED;
        }
        Ok(())
    }

    fn pop_frame(&mut self) -> SysResult<()> {
        let registers = self.cpu.registers_mut();
        Errno::EFAULT.when(!registers.sp.is_multiple_of(STACK_ALIGNMENT))?;
        let context = Ptr::<SignalFrame>::new(registers.sp).read()?.context;
        self.signals.set_blocked(context.mask)?;
        (registers.x, registers.sp, registers.pc) = (context.x, context.sp, context.pc);
        registers.nzcv = context.pstate & PSTATE_CONDITION;
        Errno::EINVAL.when(context.pstate & PSTATE_PRIVILEGED != 0)?;
        let vectors = find_vectors(&context.records).ok_or(Errno::EINVAL)?;
        registers.v = vectors.v;
        registers.float.fpsr = vectors.fpsr & Environment::FPSR_MASK;
        registers.float.fpcr = vectors.fpcr & Environment::FPCR_MASK;
        // The kernel too leaves the stack as it is if the saved one will not do.
        let _ = self.signals.set_stack(context.stack, context.sp);
        Ok(())
    }
}

/// The one floating-point record, if all the records are well formed.
fn find_vectors(mut records: &[u8]) -> Option<FpSimdRecord> {
    let mut found = None;
    loop {
        let (RecordHeader { magic, size }, _) = RecordHeader::read_from_prefix(records).ok()?;
        let (record, rest) = records.split_at_checked(size as usize)?;
        match (magic, size) {
            (0, 0) => return found,
            (_, 0) => return None,
            _ if !u64::from(size).is_multiple_of(STACK_ALIGNMENT) => return None,
            (FPSIMD_MAGIC, _) if found.is_none() => {
                found = Some(FpSimdRecord::read_from_bytes(record).ok()?);
            }
            (ESR_MAGIC, _) => {}
            _ => return None,
        }
        records = rest;
    }
}

pub(super) fn rt_sigreturn(task: &mut Task) -> SysResult {
    match task.pop_frame() {
        Ok(()) => {}
        Err(Errno::ERESTART_AFTER_SIGNAL) => return Err(Errno::ERESTART_AFTER_SIGNAL),
        Err(_) => {
            let sp = task.cpu.registers().sp;
            let mapped = guest_memory::untagged(sp) < task.process.program.layout.environment.end;
            let code = if mapped { SEGV_ACCERR } else { SEGV_MAPERR };
            task.force_signal(&SignalInfo::new(Signal::SEGV, code, sp));
        }
    }
    // The result register is to stay as it now is.
    Ok(task.cpu.registers().x[0])
}
