//! The state of guest threads and processes: only what the host kernel cannot keep for them.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use elfuse_abi::memory::{PROT_EXEC, PROT_READ};
use elfuse_abi::process::{RLIMIT_AS, RLIMIT_DATA};
use elfuse_abi::{Pid, SysResult};
use elfuse_cpu::{Backend, Cpu, Processor, Registers};
use elfuse_host::{Lock, process as host};

use crate::exec::{Launch, Program, SetAside};
use crate::fs::path::Root;
use crate::memory::{AddressSpace, MemoryLimits};
use crate::seccomp::{Policy, SharedPolicy};
use crate::signal::{Actions, ThreadSignals};
use crate::watchdog::Stretch;
use crate::{Identity, Trace, Translation};

/// The user's choices, which hold for every process that the guest starts.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub backend: Backend,
    pub trace: Option<Trace>,
    /// How long a thread may run without making a system call.
    pub timeout: Option<Duration>,
    pub translation: Translation,
}

pub(crate) struct Process {
    pub settings: Settings,
    pub program: Arc<Program>,
    pub memory: Arc<Lock<AddressSpace>>,
    pub actions: Arc<Lock<Actions>>,
    pub limits: Lock<MemoryLimits>,
    pub chroot: Lock<Option<Root>>,
    pub seccomp: SharedPolicy,
    pub living_threads: AtomicUsize,
}

impl Process {
    pub fn memory_limits(&self) -> MemoryLimits {
        *self.limits.lock()
    }

    /// The state of a child that runs in this process's memory.
    pub fn sharing_memory(&self, shares_actions: bool) -> Self {
        let copy_actions = || Arc::new(Lock::new(self.actions.lock().clone()));
        Self {
            settings: self.settings.clone(),
            program: self.program.clone(),
            memory: self.memory.clone(),
            actions: if shares_actions { self.actions.clone() } else { copy_actions() },
            limits: Lock::new(self.memory_limits()),
            chroot: Lock::new(self.chroot.lock().clone()),
            seccomp: SharedPolicy::default(),
            living_threads: AtomicUsize::new(1),
        }
    }
}

/// What a thread has asked for itself, and its children inherit.
#[derive(Clone, Default)]
pub(crate) struct Controls {
    pub seccomp: Policy,
    /// System calls accept pointers with a tag in the top byte.
    pub tagged_addresses: bool,
    pub read_implies_exec: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Ids {
    pub process: Pid,
    pub thread: Pid,
}

impl Ids {
    pub fn current() -> Self {
        Self { process: host::id(), thread: host::thread_id() }
    }
}

/// One guest thread, owned by the host thread that runs it.
pub struct Task {
    pub identity: Identity,
    /// Kept to save asking the host.
    pub(crate) ids: Ids,
    pub(crate) cpu: Box<dyn Cpu>,
    pub(crate) process: Arc<Process>,
    pub(crate) signals: ThreadSignals,
    pub(crate) controls: Controls,
    pub(crate) stretch: Option<Arc<Stretch>>,
    /// An `execve` under way. It is kept here so that a vfork parent can free it.
    pub(crate) launch: Option<Launch>,
    /// The line that the trace is to get if that `execve` succeeds.
    pub(crate) traced_exec: Option<String>,
    pub(crate) set_aside: SetAside,
    pub(crate) has_exited: bool,
}

impl Task {
    /// The first thread of a process that has no program yet.
    pub(crate) fn first(
        processor: Processor,
        settings: Settings,
        identity: Identity,
    ) -> SysResult<Self> {
        let limits =
            MemoryLimits { total: host::limit(RLIMIT_AS)?, data: host::limit(RLIMIT_DATA)? };
        let process = Process {
            settings,
            program: Arc::default(),
            memory: Arc::new(Lock::new(AddressSpace::new(processor))),
            actions: Arc::new(Lock::new(Actions::inherit()?)),
            limits: Lock::new(limits),
            chroot: Lock::default(),
            seccomp: SharedPolicy::default(),
            living_threads: AtomicUsize::new(1),
        };
        Ok(Self::new(Arc::new(process), Registers::default(), identity, ThreadSignals::inherit()))
    }

    pub(crate) fn new(
        process: Arc<Process>,
        registers: Registers,
        identity: Identity,
        signals: ThreadSignals,
    ) -> Self {
        let cpu = process.memory.lock().create_cpu(registers);
        let controls = Controls::default();
        Self {
            identity,
            ids: Ids::default(),
            cpu,
            process,
            signals,
            controls,
            stretch: None,
            launch: None,
            set_aside: SetAside::default(),
            traced_exec: None,
            has_exited: false,
        }
    }

    pub(crate) fn is_superuser(&self) -> bool {
        let [_, effective_user, ..] = self.identity.ids();
        effective_user == 0
    }

    pub(crate) fn effective_protection(&self, protection: u64) -> u64 {
        let implied = self.controls.read_implies_exec && protection & PROT_READ != 0;
        if implied { protection | PROT_EXEC } else { protection }
    }
}
