//! Faults, as the guest and as the host's signal handler see them.
#![expect(unsafe_code, reason = "reads and edits the context of a signal handler")]

use std::ffi::{c_int, c_void};

use super::routines;

/// A guest access that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryFault {
    /// The first address that could not be reached, without its tag.
    pub address: u64,
    pub cause: FaultCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultCause {
    /// Nothing is mapped there.
    Unmapped = 1,
    /// The mapping does not allow the access.
    Protection,
    /// The mapping has nothing behind it, as past the end of a file.
    Bus,
    /// The access has to be aligned and is not.
    Misaligned,
}

/// The state of a thread that the host stopped with SIGSEGV or SIGBUS.
pub struct HostFault<'handler> {
    fault: MemoryFault,
    context: &'handler mut libc::ucontext_t,
}

impl HostFault<'_> {
    /// Returns `None` for any other signal, and for one that a process sent.
    ///
    /// # Safety
    /// The arguments must be those of a running `SA_SIGINFO` handler.
    pub unsafe fn new(
        signal: c_int,
        info: *const libc::siginfo_t,
        context: *mut c_void,
    ) -> Option<Self> {
        const SEGV_ACCERR: c_int = 2;
        /// Linux's codes for sent signals are not positive; macOS's start here.
        const FIRST_SENT_CODE: c_int = 0x10001;
        // SAFETY: the caller promises that both point at what the kernel wrote.
        let (info, context) = unsafe { (&*info, &mut *context.cast()) };
        let cause = match (signal, info.si_code) {
            (_, ..=0 | FIRST_SENT_CODE..) => return None,
            (libc::SIGSEGV, SEGV_ACCERR) => FaultCause::Protection,
            (libc::SIGSEGV, _) => FaultCause::Unmapped,
            (libc::SIGBUS, _) => FaultCause::Bus,
            _ => return None,
        };
        // SAFETY: both signals carry an address.
        let address = unsafe { info.si_addr() } as u64;
        Some(Self { fault: MemoryFault { address, cause }, context })
    }

    /// If the fault came from this module's accessors, arranges for the accessor to return it once
    /// the handler returns, and says so. Async-signal-safe.
    pub fn recover_access(&mut self) -> bool {
        let MemoryFault { address, cause } = self.fault;
        let [pc, value, status] = self.pc_and_result_registers();
        let Some(resume) = routines::recovery_point(*pc as usize) else { return false };
        (*pc, *value, *status) = (resume as _, address as _, cause as _);
        true
    }

    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    fn pc_and_result_registers(&mut self) -> [&mut i64; 3] {
        self.registers([libc::REG_RIP, libc::REG_RAX, libc::REG_RDX])
    }

    #[cfg(all(target_os = "linux", target_arch = "aarch64"))]
    fn pc_and_result_registers(&mut self) -> [&mut u64; 3] {
        let machine = &mut self.context.uc_mcontext;
        let [first, second, ..] = &mut machine.regs;
        [&mut machine.pc, first, second]
    }

    #[cfg(all(target_os = "macos", target_arch = "aarch64"))]
    fn pc_and_result_registers(&mut self) -> [&mut u64; 3] {
        // SAFETY: the kernel points this at the saved registers.
        let thread = unsafe { &mut (*self.context.uc_mcontext).__ss };
        let [first, second, ..] = &mut thread.__x;
        [&mut thread.__pc, first, second]
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
impl HostFault<'_> {
    fn registers<const N: usize>(&mut self, names: [c_int; N]) -> [&mut i64; N] {
        let registers = &mut self.context.uc_mcontext.gregs;
        registers
            .get_disjoint_mut(names.map(|name| name as usize))
            .expect("the registers are distinct")
    }

    /// The address of the faulting instruction.
    pub fn pc(&self) -> usize {
        self.context.uc_mcontext.gregs[libc::REG_RIP as usize] as usize
    }

    /// Resumes at `target` instead, with `value` in RDX.
    pub fn divert(&mut self, target: usize, value: u64) {
        let [pc, rdx] = self.registers([libc::REG_RIP, libc::REG_RDX]);
        (*pc, *rdx) = (target as i64, value as i64);
    }
}
