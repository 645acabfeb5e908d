//! Calls about processes that the host kernel answers as the guest's would.

use elfuse_abi::process::Limit;
use elfuse_abi::{Fd, Pid, SysResult};

use crate::call::host_calls;
use crate::{Addr, Ptr};

host_calls! {
    pub fn getpid() = plain SYS_getpid;
    pub fn getppid() = plain SYS_getppid;
    pub fn gettid() = plain SYS_gettid;
    pub fn getpgid(pid: Pid) = plain SYS_getpgid;
    pub fn setpgid(pid: Pid, group: Pid) = plain SYS_setpgid;
    pub fn getsid(pid: Pid) = plain SYS_getsid;
    pub fn setsid() = plain SYS_setsid;

    fn exit_group(code: i32) = plain SYS_exit_group;
    pub fn wait4(pid: Pid, status: Ptr<i32>, options: u32, usage: Addr) = blocking SYS_wait4;
    pub fn waitid(kind: i32, id: Pid, info: Addr, options: u32, usage: Addr) = blocking SYS_waitid;
    pub fn set_tid_address(address: Ptr<Pid>) = plain SYS_set_tid_address;

    pub fn pidfd_open(pid: Pid, flags: u32) = plain SYS_pidfd_open;
    pub fn pidfd_getfd(pidfd: Fd, fd: Fd, flags: u32) = plain SYS_pidfd_getfd;
    pub fn process_mrelease(pidfd: Fd, flags: u32) = plain SYS_process_mrelease;
    pub fn kcmp(first: Pid, second: Pid, kind: i32, index: u64, other: Addr) = plain SYS_kcmp;
    pub fn unshare(flags: u64) = plain SYS_unshare;
    pub fn setns(fd: Fd, kind: u32) = plain SYS_setns;
    pub fn personality(persona: u32) = plain SYS_personality;

    pub fn getrusage(who: i32, usage: Addr) = plain SYS_getrusage;
    pub fn prlimit(pid: Pid, resource: u32, new: Option<&Limit>, old: &mut Limit)
        = plain SYS_prlimit64;

    /// Only for the options that take no pointer and leave the emulator able to run.
    pub fn prctl_with_values(option: i32, second: u64, third: u64, fourth: u64, fifth: u64)
        = plain SYS_prctl;
    /// Only for the options whose one pointer comes first.
    pub fn prctl_with_pointer(option: i32, second: Addr, third: u64, fourth: u64, fifth: u64)
        = plain SYS_prctl;
    /// Takes none of the standard library's locks, which a fork could leave held.
    pub fn write_standard_error(text: &[u8]) = plain SYS_write(libc::STDERR_FILENO, text, text.len());
    pub fn set_name(name: &std::ffi::CStr) = plain SYS_prctl(libc::PR_SET_NAME, name);
}

pub fn id() -> Pid {
    getpid().expect("getpid cannot fail") as Pid
}

pub fn thread_id() -> Pid {
    gettid().expect("gettid cannot fail") as Pid
}

/// Ends the whole process at once, running no destructor and flushing nothing.
pub fn exit(code: i32) -> ! {
    unreachable!("exit_group gave {:?}", exit_group(code))
}

pub fn limit(resource: u32) -> SysResult<Limit> {
    let mut limit = Limit::default();
    prlimit(0, resource, None, &mut limit)?;
    Ok(limit)
}

pub fn set_limit(resource: u32, limit: Limit) -> SysResult {
    prlimit(0, resource, Some(&limit), &mut Limit::default())
}
