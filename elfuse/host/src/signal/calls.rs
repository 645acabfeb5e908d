//! Sending, masking and waiting for signals.

use std::cell::Cell;

use elfuse_abi::signal::{SIG_BLOCK, SIG_SETMASK, Signal, SignalInfo, SignalSet};
use elfuse_abi::time::Timespec;
use elfuse_abi::{Fd, Pid, SysResult};

use super::FAULT_SIGNALS;
use crate::Ptr;
use crate::call::host_calls;

const SET_SIZE: usize = size_of::<SignalSet>();

host_calls! {
    pub fn kill(pid: Pid, signal: i32) = blocking SYS_kill;
    pub fn tkill(tid: Pid, signal: i32) = blocking SYS_tkill;
    pub fn tgkill(pid: Pid, tid: Pid, signal: i32) = plain SYS_tgkill;
    pub fn rt_sigqueueinfo(pid: Pid, signal: i32, info: Ptr<SignalInfo>)
        = blocking SYS_rt_sigqueueinfo;
    pub fn rt_tgsigqueueinfo(pid: Pid, tid: Pid, signal: i32, info: Ptr<SignalInfo>)
        = blocking SYS_rt_tgsigqueueinfo;
    pub fn pidfd_send_signal(pidfd: Fd, signal: i32, info: Ptr<SignalInfo>, flags: u32)
        = blocking SYS_pidfd_send_signal;
    pub(super) fn queue_to_process(pid: Pid, signal: Signal, info: &SignalInfo)
        = plain SYS_rt_sigqueueinfo;
    pub(super) fn queue_to_thread(pid: Pid, tid: Pid, signal: Signal, info: &SignalInfo)
        = plain SYS_rt_tgsigqueueinfo;

    fn set_mask_unless_caught(mask: &SignalSet)
        = blocking SYS_rt_sigprocmask(SIG_SETMASK, mask, 0, SET_SIZE);
    fn sigprocmask(how: i32, new: &SignalSet, old: &mut SignalSet)
        = plain SYS_rt_sigprocmask(how, new, old, SET_SIZE);
    fn sigpending(pending: &mut SignalSet) = plain SYS_rt_sigpending(pending, SET_SIZE);

    pub fn suspend(mask: &SignalSet) = blocking SYS_rt_sigsuspend(mask, SET_SIZE);
    pub fn rt_sigtimedwait(
        set: Ptr<SignalSet>, info: Ptr<SignalInfo>, timeout: Ptr<Timespec>, size: usize,
    ) = blocking SYS_rt_sigtimedwait;
    pub fn signalfd4(fd: Fd, set: Ptr<SignalSet>, size: usize, flags: u32) = plain SYS_signalfd4;
}

thread_local! {
    /// Whether the host's mask holds one of the [`FAULT_SIGNALS`], so that a fault would be fatal.
    pub(crate) static FAULTS_ARE_BLOCKED: Cell<bool> = const { Cell::new(false) };
}

fn note_mask(mask: SignalSet) {
    FAULTS_ARE_BLOCKED.set(mask & FAULT_SIGNALS != SignalSet::EMPTY);
}

/// Refuses while a caught signal awaits delivery, since the next one would have no place.
pub fn set_mask(mask: &SignalSet) -> SysResult {
    set_mask_unless_caught(mask).inspect(|_| note_mask(*mask))
}

fn change_mask(how: i32, set: SignalSet) -> SignalSet {
    let mut old = SignalSet::EMPTY;
    sigprocmask(how, &set, &mut old).expect("the arguments are valid");
    old
}

pub fn mask() -> SignalSet {
    change_mask(SIG_BLOCK, SignalSet::EMPTY)
}

/// Sets the mask whether or not a caught signal awaits delivery, and gives the old one.
pub fn swap_mask(mask: SignalSet) -> SignalSet {
    note_mask(mask);
    change_mask(SIG_SETMASK, mask)
}

/// The signals that are blocked and waiting.
pub fn pending() -> SignalSet {
    let mut pending = SignalSet::EMPTY;
    sigpending(&mut pending).expect("the arguments are valid");
    pending
}
