//! The choice of back end, and what the CPUs of one process share.

use std::io;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use elfuse_host::guest_memory::HostFault;

use crate::executable::ExecutableMemory;
use crate::interpreted_cpu::InterpretedCpu;
use crate::jit::{self, Jit};
use crate::{Cpu, Registers, Watcher};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backend {
    /// The fastest that works on this host.
    #[default]
    Auto,
    Interpreter,
    Jit,
    /// Translates code before it first runs. Slower; for testing the translator.
    EagerJit,
}

impl Backend {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Interpreter, Self::Jit, Self::EagerJit];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Interpreter => "interp",
            Self::Jit => "jit",
            Self::EagerJit => "jit-eager",
        }
    }
}

impl FromStr for Backend {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|backend| backend.name() == name);
        known.ok_or_else(|| {
            format!("unknown CPU `{name}`; choose from {}", Self::ALL.map(Self::name).join(", "))
        })
    }
}

/// One per address space. It may be used from any thread, with or without other locks held, and
/// its own locks are safe across a fork.
pub struct Processor {
    executable: Arc<ExecutableMemory>,
    pub(crate) jit: Option<Arc<Jit>>,
}

impl Processor {
    /// Fails if the back end cannot run on this host.
    pub fn new(backend: Backend) -> io::Result<Self> {
        let jit = match backend {
            Backend::Auto => Jit::for_this_host(false).ok(),
            Backend::Interpreter => None,
            Backend::Jit | Backend::EagerJit => {
                Some(Jit::for_this_host(backend == Backend::EagerJit)?)
            }
        };
        Ok(Self::with_jit(jit))
    }

    pub(crate) fn with_jit(jit: Option<Jit>) -> Self {
        Self { executable: Arc::default(), jit: jit.map(Arc::new) }
    }

    /// The thread that runs it needs 128 KiB of stack to spare.
    pub fn create_cpu(&self, registers: Registers) -> Box<dyn Cpu> {
        match self.jit.clone() {
            Some(jit) => jit.create_cpu(registers, self.executable.clone()),
            None => Box::new(InterpretedCpu::new(registers, self.executable.clone())),
        }
    }

    pub fn create_watcher(&self) -> Watcher {
        Watcher::new(self.executable.clone())
    }

    /// Must follow every mapping, unmapping, move or change of protection. Nothing is executable
    /// at first. The host must be able to read whatever is.
    pub fn set_executable(&self, range: Range<u64>, executable: bool) {
        if self.executable.set(range.clone(), executable) {
            self.code_changed(range);
        }
    }

    /// Must follow any other change to executable memory that the guest's own instructions did not
    /// make: a debugger's write, or pages being discarded.
    pub fn code_changed(&self, range: Range<u64>) {
        if let Some(jit) = &self.jit {
            jit.invalidate(range);
        }
    }
}

/// The first thing a SIGSEGV or SIGBUS handler must call. If the result is true, the fault was a
/// guest access and the handler must simply return. Async-signal-safe.
pub fn recover_fault(fault: &mut HostFault) -> bool {
    fault.recover_access() || jit::recover(fault)
}
