//! Registers and signals as GDB numbers them.

use elfuse_abi::signal::Signal;
use elfuse_cpu::Registers;
use elfuse_cpu::machine::Condition;
use gdbstub::arch::{self, Arch};
use gdbstub::common::Signal as GdbSignal;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

pub(super) enum AArch64 {}

impl Arch for AArch64 {
    type Usize = u64;
    type Registers = RegisterPacket;
    type BreakpointKind = usize;
    type RegId = ();

    fn target_description_xml() -> Option<&'static str> {
        Some("<target><architecture>aarch64</architecture><osabi>GNU/Linux</osabi></target>")
    }
}

/// GDB's default layout for AArch64.
#[derive(Clone, Copy, Debug, PartialEq, FromBytes, IntoBytes, Immutable)]
#[repr(C, packed)]
pub(super) struct RegisterPacket {
    x: [u64; 31],
    sp: u64,
    pc: u64,
    cpsr: u32,
    v: [u128; 32],
    fpsr: u32,
    fpcr: u32,
}

impl RegisterPacket {
    pub(super) fn new(registers: &Registers) -> Self {
        let Registers { x, sp, pc, v, nzcv, float, .. } = *registers;
        Self { x, sp, pc, cpsr: nzcv as u32, v, fpsr: float.fpsr, fpcr: float.fpcr }
    }

    pub(super) fn apply(self, registers: &mut Registers) {
        (registers.x, registers.sp, registers.pc) = (self.x, self.sp, self.pc);
        (registers.nzcv, registers.v) = (u64::from(self.cpsr) & Condition::FLAGS, self.v);
        (registers.float.fpsr, registers.float.fpcr) = (self.fpsr, self.fpcr);
    }
}

impl Default for RegisterPacket {
    fn default() -> Self {
        Self::new_zeroed()
    }
}

impl arch::Registers for RegisterPacket {
    type ProgramCounter = u64;

    fn pc(&self) -> u64 {
        self.pc
    }

    fn gdb_serialize(&self, write_byte: impl FnMut(Option<u8>)) {
        self.as_bytes().iter().copied().map(Some).for_each(write_byte);
    }

    fn gdb_deserialize(&mut self, bytes: &[u8]) -> Result<(), ()> {
        *self = Self::read_from_bytes(bytes).or(Err(()))?;
        Ok(())
    }
}

pub(super) fn gdb_signal(signal: Signal) -> GdbSignal {
    use GdbSignal as Gdb;
    /// In the order of Linux's numbers, from one.
    const CLASSIC: [Gdb; 32] = [
        Gdb::SIGHUP,
        Gdb::SIGINT,
        Gdb::SIGQUIT,
        Gdb::SIGILL,
        Gdb::SIGTRAP,
        Gdb::SIGABRT,
        Gdb::SIGBUS,
        Gdb::SIGFPE,
        Gdb::SIGKILL,
        Gdb::SIGUSR1,
        Gdb::SIGSEGV,
        Gdb::SIGUSR2,
        Gdb::SIGPIPE,
        Gdb::SIGALRM,
        Gdb::SIGTERM,
        Gdb::UNKNOWN,
        Gdb::SIGCHLD,
        Gdb::SIGCONT,
        Gdb::SIGSTOP,
        Gdb::SIGTSTP,
        Gdb::SIGTTIN,
        Gdb::SIGTTOU,
        Gdb::SIGURG,
        Gdb::SIGXCPU,
        Gdb::SIGXFSZ,
        Gdb::SIGVTALRM,
        Gdb::SIGPROF,
        Gdb::SIGWINCH,
        Gdb::SIGIO,
        Gdb::SIGPWR,
        Gdb::SIGSYS,
        Gdb::SIG32,
    ];
    match signal.number() {
        64 => Gdb::SIG64,
        number @ 33.. => GdbSignal(Gdb::SIG33.0 + (number - 33) as u8),
        _ => CLASSIC[signal.index()],
    }
}

pub(super) fn guest_signal(gdb: GdbSignal) -> Option<Signal> {
    Signal::all().find(|&signal| gdb_signal(signal) == gdb)
}
