//! Answers the debugger's requests while the guest is stopped.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fs::File;
use std::io;

use elfuse_abi::Pid;
use elfuse_cpu::{Registers, Watchpoint};
use elfuse_host::guest_memory::untagged;
use elfuse_host::process;
use gdbstub::common::{self, Signal, Tid};
use gdbstub::target::ext::base::BaseOps;
use gdbstub::target::ext::base::multithread::*;
use gdbstub::target::ext::breakpoints::*;
use gdbstub::target::ext::extended_mode::*;
use gdbstub::target::ext::{auxv, exec_file, host_io};
use gdbstub::target::{Target, TargetError, TargetResult};

use super::breakpoints::PatchedMemory;
use super::protocol::{AArch64, RegisterPacket, guest_signal};
use super::session::{Motion, Session};
use crate::Task;

pub(super) struct Guest {
    pub session: &'static Session,
    /// Stands for the guest when paths are looked up. It never runs.
    pub task: Task,
    pub memory: PatchedMemory,
    /// What the debugger has open, by the numbers that it knows them by.
    pub files: BTreeMap<u32, File>,
    motions: BTreeMap<Pid, Motion>,
    /// Of the threads that `motions` does not name.
    default_motion: Motion,
}

pub(super) fn thread_id(id: Pid) -> Tid {
    Tid::new(id as usize).expect("ids start at one")
}

impl Guest {
    pub(super) fn new(session: &'static Session, task: Task) -> io::Result<Self> {
        let memory = PatchedMemory::open(task.process.clone())?;
        let (files, motions) = Default::default();
        Ok(Self { session, task, memory, files, motions, default_motion: Motion::Continue })
    }

    /// Sets the threads going as the debugger last asked.
    pub(super) fn release(&self) {
        self.session.resume(|id| self.motions.get(&id).copied().unwrap_or(self.default_motion));
    }

    fn with_registers(&self, id: Tid, act: impl FnOnce(&mut Registers)) -> TargetResult<(), Self> {
        let mut state = self.session.lock();
        let thread = state.threads.get_mut(&(id.get() as Pid));
        thread.and_then(|thread| thread.registers.as_mut()).map(act).ok_or(TargetError::NonFatal)
    }

    fn order(&mut self, id: Tid, motion: Motion, signal: Option<Signal>) -> Result<(), Infallible> {
        let id = id.get() as Pid;
        self.motions.insert(id, motion);
        if let Some(thread) = self.session.lock().threads.get_mut(&id) {
            thread.signal = signal.and_then(guest_signal).or(thread.signal);
        }
        Ok(())
    }
}

/// Declares the optional parts of the protocol that [`Guest`] has.
macro_rules! supports {
    ($($method:ident: $operations:ty;)*) => {
        $(fn $method(&mut self) -> Option<$operations> {
            Some(self)
        })*
    };
}

pub(super) use supports;

impl Target for Guest {
    type Arch = AArch64;
    type Error = Infallible;

    fn base_ops(&mut self) -> BaseOps<'_, AArch64, Infallible> {
        BaseOps::MultiThread(self)
    }

    fn use_fork_stop_reason(&self) -> bool {
        false
    }

    fn use_vfork_stop_reason(&self) -> bool {
        false
    }

    fn use_vforkdone_stop_reason(&self) -> bool {
        false
    }

    supports! {
        support_breakpoints: BreakpointsOps<'_, Self>;
        support_extended_mode: ExtendedModeOps<'_, Self>;
        support_auxv: auxv::AuxvOps<'_, Self>;
        support_exec_file: exec_file::ExecFileOps<'_, Self>;
        support_host_io: host_io::HostIoOps<'_, Self>;
    }
}

impl MultiThreadBase for Guest {
    fn read_registers(&mut self, packet: &mut RegisterPacket, id: Tid) -> TargetResult<(), Self> {
        self.with_registers(id, |registers| *packet = RegisterPacket::new(registers))
    }

    fn write_registers(&mut self, packet: &RegisterPacket, id: Tid) -> TargetResult<(), Self> {
        self.with_registers(id, |registers| packet.apply(registers))
    }

    fn read_addrs(&mut self, start: u64, bytes: &mut [u8], _: Tid) -> TargetResult<usize, Self> {
        Ok(self.memory.read(untagged(start), bytes)?)
    }

    fn write_addrs(&mut self, start: u64, bytes: &[u8], _: Tid) -> TargetResult<(), Self> {
        Ok(self.memory.write(untagged(start), bytes)?)
    }

    fn list_active_threads(&mut self, list: &mut dyn FnMut(Tid)) -> Result<(), Infallible> {
        let state = self.session.lock();
        let stopped = state.threads.iter().filter(|(_, thread)| thread.registers.is_some());
        stopped.for_each(|(&id, _)| list(thread_id(id)));
        Ok(())
    }

    supports! { support_resume: MultiThreadResumeOps<'_, Self>; }
}

impl MultiThreadResume for Guest {
    fn resume(&mut self) -> Result<(), Infallible> {
        self.release();
        Ok(())
    }

    fn clear_resume_actions(&mut self) -> Result<(), Infallible> {
        self.motions.clear();
        self.default_motion = Motion::Continue;
        Ok(())
    }

    fn set_resume_action_continue(
        &mut self,
        id: Tid,
        signal: Option<Signal>,
    ) -> Result<(), Infallible> {
        self.order(id, Motion::Continue, signal)
    }

    supports! {
        support_single_step: MultiThreadSingleStepOps<'_, Self>;
        support_scheduler_locking: MultiThreadSchedulerLockingOps<'_, Self>;
    }
}

impl MultiThreadSingleStep for Guest {
    fn set_resume_action_step(
        &mut self,
        id: Tid,
        signal: Option<Signal>,
    ) -> Result<(), Infallible> {
        self.order(id, Motion::Step, signal)
    }
}

impl MultiThreadSchedulerLocking for Guest {
    fn set_resume_action_scheduler_lock(&mut self) -> Result<(), Infallible> {
        self.default_motion = Motion::Hold;
        Ok(())
    }
}

impl Breakpoints for Guest {
    supports! {
        support_sw_breakpoint: SwBreakpointOps<'_, Self>;
        support_hw_watchpoint: HwWatchpointOps<'_, Self>;
    }
}

impl SwBreakpoint for Guest {
    fn add_sw_breakpoint(&mut self, address: u64, _: usize) -> TargetResult<bool, Self> {
        Ok(self.memory.insert(address).is_ok())
    }

    fn remove_sw_breakpoint(&mut self, address: u64, _: usize) -> TargetResult<bool, Self> {
        Ok(self.memory.remove(address))
    }
}

fn watchpoint(start: u64, length: u64, kind: WatchKind) -> Watchpoint {
    let bytes = untagged(start)..untagged(start).saturating_add(length);
    Watchpoint { bytes, on_read: kind != WatchKind::Write, on_write: kind != WatchKind::Read }
}

impl HwWatchpoint for Guest {
    fn add_hw_watchpoint(
        &mut self,
        start: u64,
        length: u64,
        kind: WatchKind,
    ) -> TargetResult<bool, Self> {
        self.session.lock().watchpoints.push(watchpoint(start, length, kind));
        Ok(true)
    }

    fn remove_hw_watchpoint(
        &mut self,
        start: u64,
        length: u64,
        kind: WatchKind,
    ) -> TargetResult<bool, Self> {
        let (unwanted, mut state) = (watchpoint(start, length, kind), self.session.lock());
        let index = state.watchpoints.iter().position(|point| *point == unwanted);
        Ok(index.map(|index| state.watchpoints.remove(index)).is_some())
    }
}

/// Only so that the debugger learns the real process id, with which it can read `/proc`.
impl ExtendedMode for Guest {
    fn run(&mut self, _: Option<&[u8]>, _: Args<'_, '_>) -> TargetResult<common::Pid, Self> {
        Err(TargetError::NonFatal)
    }

    fn attach(&mut self, _: common::Pid) -> TargetResult<(), Self> {
        Err(TargetError::NonFatal)
    }

    fn query_if_attached(&mut self, _: common::Pid) -> TargetResult<AttachKind, Self> {
        Ok(AttachKind::Attach)
    }

    fn kill(&mut self, _: Option<common::Pid>) -> TargetResult<ShouldTerminate, Self> {
        Ok(ShouldTerminate::Yes)
    }

    fn restart(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    supports! { support_current_active_pid: CurrentActivePidOps<'_, Self>; }
}

impl CurrentActivePid for Guest {
    fn current_active_pid(&mut self) -> Result<common::Pid, Infallible> {
        Ok(thread_id(process::id()))
    }
}
