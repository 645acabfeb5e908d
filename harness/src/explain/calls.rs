//! What has to be known about particular system calls in order to compare them.

use super::trace::{Event, Return};

/// Stands for a call that a log gives only by number.
pub const UNNAMED: &str = "unknown_syscall";

const SIGCHLD: i64 = 17;

pub fn spawns(name: &str) -> bool {
    matches!(name, "clone" | "clone3" | "fork" | "vfork")
}

pub fn exits(name: &str) -> bool {
    matches!(name, "exit" | "exit_group")
}

pub fn executes(name: &str) -> bool {
    matches!(name, "execve" | "execveat")
}

/// Whether the task was killed while it waited in this call.
pub fn was_cut_off(event: &Event<'_>) -> bool {
    event.result == Return::Never && !event.is_fault() && !exits(event.name)
}

pub fn are_the_same(left: &Event<'_>, right: &Event<'_>) -> bool {
    let is_call = |event: &Event<'_>| !event.is_fault();
    left.name == right.name
        || [left.name, right.name].contains(&UNNAMED) && is_call(left) && is_call(right)
}

/// Whether a success gives an address, an id or a time.
pub fn result_varies(name: &str) -> bool {
    matches!(name, "brk" | "mmap" | "mremap" | "shmat")
        || matches!(name, "getpid" | "getppid" | "gettid" | "set_tid_address" | "times")
        || matches!(name, "getpgid" | "getpgrp" | "getsid" | "setsid" | "wait4")
        || matches!(name, "msgget" | "semget" | "shmget" | "add_key" | "request_key")
        || matches!(name, "sched_getaffinity" | "alarm")
        || spawns(name)
}

/// Which argument the kernel fills in.
pub fn output_position(name: &str) -> Option<usize> {
    match name {
        "getcwd" | "pipe" | "pipe2" => Some(0),
        "read" | "pread64" | "readv" | "preadv" | "preadv2" | "recvfrom" | "recvmsg" => Some(1),
        "fstat" | "stat" | "lstat" | "readlink" | "wait4" | "mq_timedreceive" => Some(1),
        "listxattr" | "llistxattr" | "flistxattr" | "getrlimit" => Some(1),
        "newfstatat" | "readlinkat" | "getxattr" | "lgetxattr" | "fgetxattr" => Some(2),
        "socketpair" | "prlimit64" | "getsockopt" => Some(3),
        "statx" => Some(4),
        _ => None,
    }
}

/// Whether a success depends on what a correct emulator may have otherwise: how full a pipe is at
/// that moment, or where the sysroot lies.
pub fn is_circumstantial(event: &Event<'_>) -> bool {
    matches!(event.name, "read" | "readv" | "recvfrom" | "recvmsg")
        || event.name.starts_with("readlink") && event.arguments.contains("\"/proc/self/exe\"")
}

/// Whether a field of a structure holds an id, a time or a trait of the storage.
pub fn field_varies(name: &str) -> bool {
    ["time", "tv_", "ino", "dev", "bl", "id", "port"].iter().any(|part| name.contains(part))
}

/// Whether the event may be there or not by chance: it waits for another task, or a vDSO may have
/// answered in its place.
pub fn is_incidental(event: &Event<'_>) -> bool {
    use Return::{Error, Restarted, Unknown, Value};
    matches!(
        (event.name, event.result),
        (_, Restarted)
            | ("rt_sigreturn" | "sched_yield", _)
            | (
                "clock_gettime" | "clock_getres" | "gettimeofday" | "time" | "getcpu",
                Value(_) | Unknown
            )
            | (
                "getrandom" | "restart_syscall" | "nanosleep" | "clock_nanosleep",
                Value(_) | Unknown
            )
            | ("futex", Value(_) | Error("EAGAIN" | "ETIMEDOUT") | Unknown)
            | ("rt_sigtimedwait", Value(SIGCHLD) | Error("EAGAIN") | Unknown)
            | ("wait4", Value(0) | Unknown)
    )
}
