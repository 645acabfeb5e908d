//! Guest memory and CPUs for a test.
#![expect(unsafe_code, reason = "maps memory and handles signals, as the personality would")]

use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use elfuse_host::guest_memory::{self, HostFault};

use crate::jit::{Jit, Settings};
use crate::{Cpu, Processor, Registers};

pub const CODE_BYTES: u64 = 1 << 20;
pub const DATA_BYTES: u64 = 8192;

extern "C" fn on_fault(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: these are the handler's arguments.
    let fault = unsafe { HostFault::new(signal, info, context) };
    assert!(
        fault.is_some_and(|mut fault| crate::recover_fault(&mut fault)),
        "a fault in the emulator itself"
    );
}

fn map(start: u64, length: u64) {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_FIXED_NOREPLACE;
    // SAFETY: the flags forbid replacing anything.
    let mapped = unsafe {
        libc::mmap(start as _, length as _, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0)
    };
    assert_eq!(mapped as u64, start);
}

/// A range of code and one of data, far from those of any other test.
pub struct Guest {
    pub code: u64,
    pub data: u64,
}

impl Guest {
    pub fn new() -> Self {
        const SPACING: u64 = 0x123_4567_0000;
        static NEXT: AtomicU64 = AtomicU64::new(SPACING);
        for signal in [libc::SIGSEGV, libc::SIGBUS] {
            // SAFETY: a zeroed action is valid, and the handler has the type that its flag asks for.
            unsafe {
                let handler = (on_fault as *const ()).addr();
                let action = libc::sigaction {
                    sa_sigaction: handler,
                    sa_flags: libc::SA_SIGINFO,
                    ..std::mem::zeroed()
                };
                libc::sigaction(signal, &action, std::ptr::null_mut());
            }
        }
        let code = NEXT.fetch_add(SPACING, Ordering::Relaxed);
        let data = code + (1 << 32);
        map(code, CODE_BYTES);
        map(data, DATA_BYTES);
        Self { code, data }
    }

    pub fn code_range(&self) -> Range<u64> {
        self.code..self.code + CODE_BYTES
    }

    pub fn load(&self, program: &[u32]) {
        let bytes: Vec<u8> = program.iter().flat_map(|word| word.to_le_bytes()).collect();
        guest_memory::write(self.code, &bytes).unwrap();
    }

    /// Random programs must not write to their own code, since they would not flush it.
    pub fn load_read_only(&self, program: &[u32]) {
        // SAFETY: the range is this guest's.
        let protect =
            |protection| unsafe { libc::mprotect(self.code as _, CODE_BYTES as _, protection) };
        assert_eq!(protect(libc::PROT_READ | libc::PROT_WRITE), 0);
        self.load(program);
        assert_eq!(protect(libc::PROT_READ), 0);
    }

    /// With a JIT, or without settings for one, the interpreter.
    pub fn processor(&self, settings: Option<Settings>) -> Processor {
        let processor = Processor::with_jit(settings.map(|settings| Jit::new(settings).unwrap()));
        processor.set_executable(self.code_range(), true);
        processor
    }

    /// At the start of the code, with the data's address in X0.
    pub fn cpu(&self, processor: &Processor) -> Box<dyn Cpu> {
        let mut registers = Registers { pc: self.code, ..Registers::default() };
        registers.x[0] = self.data;
        processor.create_cpu(registers)
    }
}
