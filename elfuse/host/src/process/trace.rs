//! `ptrace`, as far as what the host shows a tracer is true of the guest: its signals, its memory
//! and its life cycle. The registers and system calls that the host would show are the emulator's.

use elfuse_abi::{Pid, SysResult};
use libc::{
    PTRACE_ATTACH, PTRACE_CONT, PTRACE_DETACH, PTRACE_GETEVENTMSG, PTRACE_GETSIGINFO,
    PTRACE_INTERRUPT, PTRACE_KILL, PTRACE_LISTEN, PTRACE_PEEKDATA, PTRACE_PEEKSIGINFO,
    PTRACE_PEEKTEXT, PTRACE_POKEDATA, PTRACE_POKETEXT, PTRACE_SEIZE, PTRACE_SETOPTIONS,
    PTRACE_SETSIGINFO, PTRACE_TRACEME,
};

use crate::Addr;
use crate::call::host_calls;

host_calls! {
    fn with_value(request: u32, pid: Pid, address: Addr, value: u64) = blocking SYS_ptrace;
    fn with_pointer(request: u32, pid: Pid, address: Addr, object: Addr) = blocking SYS_ptrace;
}

pub fn ptrace(request: i64, pid: Pid, address: Addr, data: u64) -> SysResult {
    /// No kernel has this request, so the host checks the tracee and then says `EIO`.
    const UNKNOWN: u32 = u32::MAX;

    match request.try_into().unwrap_or(UNKNOWN) {
        request @ (PTRACE_TRACEME | PTRACE_ATTACH | PTRACE_SEIZE | PTRACE_DETACH | PTRACE_CONT
        | PTRACE_KILL | PTRACE_INTERRUPT | PTRACE_LISTEN | PTRACE_SETOPTIONS
        | PTRACE_POKETEXT | PTRACE_POKEDATA) => with_value(request, pid, address, data),
        request @ (PTRACE_PEEKTEXT | PTRACE_PEEKDATA | PTRACE_GETEVENTMSG | PTRACE_GETSIGINFO
        | PTRACE_SETSIGINFO | PTRACE_PEEKSIGINFO) => {
            with_pointer(request, pid, address, Addr::new(data))
        }
        _ => with_value(UNKNOWN, pid, Addr::NULL, 0),
    }
}
