//! The system calls about signals.

use elfuse_abi::signal::*;
use elfuse_abi::{Errno, SysResult};
use elfuse_host::{Addr, Ptr, signal as host};
use zerocopy::IntoBytes;

use super::frame;
use crate::Task;

crate::syscall::syscalls! {
    74 signalfd4 => host::signalfd4;
    128 restart_syscall => restart_syscall;
    129 kill => host::kill;
    130 tkill => host::tkill;
    131 tgkill => host::tgkill;
    132 sigaltstack => sigaltstack;
    133 rt_sigsuspend => rt_sigsuspend;
    134 rt_sigaction => rt_sigaction;
    135 rt_sigprocmask => rt_sigprocmask;
    136 rt_sigpending => rt_sigpending;
    137 rt_sigtimedwait => host::rt_sigtimedwait;
    138 rt_sigqueueinfo => host::rt_sigqueueinfo;
    139 rt_sigreturn => frame::rt_sigreturn;
    240 rt_tgsigqueueinfo => host::rt_tgsigqueueinfo;
    424 pidfd_send_signal => host::pidfd_send_signal;
}

const SET_SIZE: usize = size_of::<SignalSet>();

/// The kernel drops all other flags, so that a program can find out which it knows.
const KNOWN_FLAGS: u64 = SA_NOCLDSTOP
    | SA_NOCLDWAIT
    | SA_SIGINFO
    | SA_EXPOSE_TAGBITS
    | SA_RESTORER
    | SA_ONSTACK
    | SA_RESTART
    | SA_NODEFER
    | SA_RESETHAND;

/// The host kernel resumes interrupted sleeps by itself, so there is never one to resume here.
fn restart_syscall() -> SysResult {
    Err(Errno::EINTR)
}

fn sigaltstack(task: &mut Task, new: Ptr<SignalStack>, old: Ptr<SignalStack>) -> SysResult {
    let sp = task.cpu.registers().sp;
    let previous = task.signals.reported_stack(sp);
    if let Some(new) = new.read_optional()? {
        task.signals.set_stack(new, sp)?;
    }
    old.write_optional(&previous).map(|()| 0)
}

fn rt_sigsuspend(task: &mut Task, mask: Ptr<SignalSet>, size: usize) -> SysResult {
    Errno::EINVAL.when(size != SET_SIZE)?;
    task.wait_with_mask(mask, size, |mask| host::suspend(mask.ok_or(Errno::EFAULT)?))
}

fn rt_sigaction(
    task: &mut Task,
    number: i32,
    new: Ptr<SignalAction>,
    old: Ptr<SignalAction>,
    size: usize,
) -> SysResult {
    Errno::EINVAL.when(size != SET_SIZE)?;
    let new = new.read_optional()?;
    let signal = Signal::new(number).ok_or(Errno::EINVAL)?;
    let mut actions = task.process.actions.lock();
    let previous = (!old.is_null()).then(|| actions.get(signal));
    if let Some(new) = new {
        let (flags, mask) = (new.flags & KNOWN_FLAGS, new.mask & !SignalSet::UNSTOPPABLE);
        actions.set(signal, SignalAction { flags, mask, ..new })?;
    }
    previous.map_or(Ok(0), |previous| old.write(&previous).map(|()| 0))
}

fn rt_sigprocmask(
    task: &mut Task,
    how: i32,
    new: Ptr<SignalSet>,
    old: Ptr<SignalSet>,
    size: usize,
) -> SysResult {
    Errno::EINVAL.when(size != SET_SIZE)?;
    let previous = task.signals.blocked;
    if let Some(set) = new.read_optional()? {
        let mask = match how {
            SIG_BLOCK => previous | set,
            SIG_UNBLOCK => previous & !set,
            SIG_SETMASK => set,
            _ => return Err(Errno::EINVAL),
        };
        if mask & !SignalSet::UNSTOPPABLE != previous {
            task.signals.set_blocked(mask)?;
        }
    }
    old.write_optional(&previous).map(|()| 0)
}

fn rt_sigpending(task: &mut Task, set: Addr, size: usize) -> SysResult {
    Errno::EINVAL.when(size > SET_SIZE)?;
    let pending = host::pending() & task.signals.blocked;
    set.write_slice(&pending.as_bytes()[..size]).map(|()| 0)
}
