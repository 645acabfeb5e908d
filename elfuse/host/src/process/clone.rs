//! New processes.

#![expect(unsafe_code, reason = "duplicates the running program")]

use elfuse_abi::process::{
    CLONE_CHILD_CLEARTID, CLONE_CHILD_SETTID, CLONE_CLEAR_SIGHAND, CLONE_PARENT_SETTID,
    CLONE_PIDFD, CLONE_SETTLS, CLONE_THREAD, CLONE_VFORK, CLONE_VM, CSIGNAL, CloneArgs,
};
use elfuse_abi::{Errno, Pid, SysResult};

use super::{set_tid_address, thread, thread_id};
use crate::{Addr, Ptr, arch, call, signal, with_all_locks_free};

/// The guest's request as the host must see it: the stack, the thread pointer and the signal
/// handlers that it speaks of are the guest's, not the emulator's.
fn for_host(request: &CloneArgs, sharing: u64) -> CloneArgs {
    let pointer = |address| Addr::new(address).for_host();
    CloneArgs {
        flags: request.flags & !(CLONE_SETTLS | CLONE_CLEAR_SIGHAND | CLONE_THREAD | CLONE_VM)
            | sharing,
        pidfd: pointer(request.pidfd),
        child_tid: pointer(request.child_tid),
        parent_tid: pointer(request.parent_tid),
        set_tid: pointer(request.set_tid),
        stack: 0,
        stack_size: 0,
        tls: 0,
        ..*request
    }
}

/// Chooses `clone` wherever it can say the same, because containers often forbid `clone3`.
fn host_call(request: &CloneArgs) -> (i64, [u64; 6]) {
    let shares_pointer = request.has(CLONE_PIDFD) && request.has(CLONE_PARENT_SETTID);
    if request.has(CSIGNAL | !u64::from(u32::MAX)) || request.set_tid_size != 0 || shares_pointer {
        let address = std::ptr::from_ref(request) as u64;
        return (libc::SYS_clone3, call::registers([address, size_of::<CloneArgs>() as u64]));
    }
    let parent = if request.has(CLONE_PIDFD) { request.pidfd } else { request.parent_tid };
    let flags = request.flags | request.exit_signal;
    (libc::SYS_clone, arch::clone_arguments(flags, parent, request.child_tid))
}

/// Starts a copy of this process. Returns its id, or zero in the copy.
pub fn fork(request: &CloneArgs) -> SysResult {
    let request = &for_host(request, 0);
    let ordinary = !request.has(!(CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID))
        && request.exit_signal == libc::SIGCHLD as u64
        && request.set_tid_size == 0;
    let pid = with_all_locks_free(|| {
        if ordinary && thread::ever_spawned() {
            return fork_through_libc(request);
        }
        let (number, arguments) = host_call(request);
        // SAFETY: the child gets its own memory, and the pointers in the request are the guest's.
        unsafe { call::plain(number, arguments) }
    })?;
    if pid == 0 {
        thread::forget_others();
    }
    Ok(pid)
}

/// Only the C library's `fork` frees the locks that other threads hold in its allocator.
fn fork_through_libc(request: &CloneArgs) -> SysResult {
    // SAFETY: no other thread holds a lock of the emulator's, and the library sees to its own.
    let pid = unsafe { libc::fork() };
    if pid < 0 {
        return Err(std::io::Error::last_os_error().into());
    }
    if pid == 0 {
        let child_tid = Ptr::<Pid>::new(request.child_tid);
        thread::release_exit_hooks();
        if request.has(CLONE_CHILD_SETTID) {
            // The kernel ignores a bad address too.
            let _ = child_tid.write(&thread_id());
        }
        if request.has(CLONE_CHILD_CLEARTID) {
            set_tid_address(child_tid)?;
        }
    }
    Ok(pid as u64)
}

/// Runs `child` in a new process that shares this one's memory, and waits until that process
/// execs or ends. The child borrows this thread's stack and thread-local storage, so the caller
/// must have blocked signals. What the child leaves allocated is never freed.
pub fn vfork<Child: FnMut()>(request: &CloneArgs, mut child: Child) -> SysResult {
    let request = for_host(request, CLONE_VM | CLONE_VFORK);
    let (number, arguments) = host_call(&request);
    // SAFETY: `CLONE_VFORK` is set, and the pointers in the request are the guest's.
    let result = unsafe {
        arch::clone_and_call(number, &arguments, thread::run_to_end::<Child>, &mut child)
    };
    // A signal that the child caught just before it was killed is not ours.
    signal::take_caught();
    Errno::decode(result)
}
