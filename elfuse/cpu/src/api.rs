//! What the personality sees of a CPU.

use std::sync::Arc;

use elfuse_host::guest_memory::MemoryFault;

use crate::float::Environment;

/// All the state of a thread that user code can see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Registers {
    pub v: [u128; 32],
    /// FPCR and FPSR.
    pub float: Environment,
    pub pc: u64,
    /// The condition flags, in bits 31 to 28 as in PSTATE. Other bits are ignored.
    pub nzcv: u64,
    /// The thread pointer, `TPIDR_EL0`.
    pub tpidr: u64,
    pub x: [u64; 31],
    pub sp: u64,
}

/// Why a CPU stopped. Unless it says otherwise, `pc` is at the instruction, which has not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// `SVC`; `pc` is past it.
    SystemCall,
    Fault(MemoryFault, Access),
    Undefined,
    /// `BRK`, with its immediate.
    Breakpoint(u16),
    /// [`Interrupt::raise`] was called, or [`Cpu::step`] ran its instruction.
    Interrupted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    Execute,
}

/// One guest thread's processor.
pub trait Cpu: Send {
    fn run(&mut self) -> Exit;

    /// Runs one instruction.
    fn step(&mut self) -> Exit;

    fn registers(&self) -> &Registers;

    fn registers_mut(&mut self) -> &mut Registers;

    fn interrupt(&self) -> Arc<dyn Interrupt>;

    /// Must be called first in a forked child, where this is the only CPU left. A child that shares
    /// its parent's memory must not call it.
    fn after_fork(&mut self) {}
}

/// Stops one [`Cpu`] from another thread or a signal handler.
pub trait Interrupt: Send + Sync {
    /// Makes the current `run`, or else the next, return [`Exit::Interrupted`] soon. Async-signal-safe.
    fn raise(&self);
}
