//! The table of calls about processes, and the short ones.

use std::sync::atomic::Ordering;

use elfuse_abi::process::{PERSONALITY_QUERY, READ_IMPLIES_EXEC};
use elfuse_abi::{Errno, Pid, SysResult};
use elfuse_host::process as host;

use super::{clone, control, limits};
use crate::{Task, exec, seccomp};

crate::syscall::syscalls! {
    92 personality => personality;
    93 exit => exit;
    94 exit_group => exit_group;
    95 waitid => host::waitid;
    96 set_tid_address => host::set_tid_address;
    97 unshare => host::unshare;
    117 ptrace => host::ptrace, partial "signals, memory and events; no registers, steps or call stops";
    154 setpgid => host::setpgid;
    155 getpgid => host::getpgid;
    156 getsid => host::getsid;
    157 setsid => host::setsid;
    163 getrlimit => limits::getrlimit;
    164 setrlimit => limits::setrlimit;
    165 getrusage => host::getrusage;
    167 prctl => control::prctl, partial "no PR_SET_MM, PR_SET_VMA, PR_SET_MDWE or PR_SCHED_CORE";
    172 getpid => getpid;
    173 getppid => host::getppid;
    178 gettid => gettid;
    220 clone => clone::clone;
    221 execve => exec::execve, partial "the file must be readable; set-user-ID bits are ignored";
    260 wait4 => host::wait4;
    261 prlimit64 => limits::prlimit64;
    268 setns => host::setns;
    272 kcmp => host::kcmp;
    277 seccomp => seccomp::seccomp, partial "no notification of a supervisor";
    281 execveat => exec::execveat, partial "as execve";
    293 rseq, absent "needs to see every preemption of the thread; C libraries do without it";
    434 pidfd_open => pidfd_open;
    435 clone3 => clone::clone3;
    438 pidfd_getfd => host::pidfd_getfd;
}

fn getpid(task: &mut Task) -> SysResult {
    Ok(task.ids.process as u64)
}

fn gettid(task: &mut Task) -> SysResult {
    Ok(task.ids.thread as u64)
}

fn pidfd_open(pid: Pid, flags: u32) -> SysResult {
    match host::pidfd_open(pid, flags) {
        // What hosts from Linux 6.16 say of a thread that leads no process.
        Err(Errno::ENOENT) => Err(Errno::EINVAL),
        result => result,
    }
}

fn personality(task: &mut Task, persona: u32) -> SysResult {
    let previous = host::personality(persona)?;
    if persona != PERSONALITY_QUERY {
        task.controls.read_implies_exec = persona & READ_IMPLIES_EXEC != 0;
    }
    Ok(previous)
}

pub(crate) fn exit(task: &mut Task, code: i32) -> SysResult {
    // A signal for the process must go to a thread that will live to handle it.
    task.signals.hold_all()?;
    if task.process.living_threads.fetch_sub(1, Ordering::AcqRel) == 1 {
        host::exit(code);
    }
    if task.ids.thread == task.ids.process {
        host::exit_first_thread(code);
    }
    task.has_exited = true;
    Ok(0)
}

fn exit_group(code: i32) -> SysResult {
    host::exit(code)
}
