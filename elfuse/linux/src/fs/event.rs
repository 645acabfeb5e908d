//! Waiting for descriptors, and the descriptors that stand for events.

use elfuse_abi::event::{EPOLL_CTL_DEL, EpollEvent, MaskArgument};
use elfuse_abi::file::{FAN_MARK_DONT_FOLLOW, IN_DONT_FOLLOW};
use elfuse_abi::signal::SignalSet;
use elfuse_abi::time::Timespec;
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::fs::event::{self as host, EpollTimeout};
use elfuse_host::{Addr, Ptr, StrPtr};

use super::path::{Last, resolve};
use crate::Task;

crate::syscall::syscalls! {
    19 eventfd2 => host::eventfd;
    20 epoll_create1 => host::epoll_create;
    21 epoll_ctl => epoll_ctl;
    22 epoll_pwait => epoll_pwait;
    26 inotify_init1 => host::inotify_init;
    27 inotify_add_watch => inotify_add_watch;
    28 inotify_rm_watch => host::inotify_rm_watch;
    72 pselect6 => pselect;
    73 ppoll => ppoll;
    85 timerfd_create => host::timerfd_create;
    86 timerfd_settime => host::timerfd_settime;
    87 timerfd_gettime => host::timerfd_gettime;
    262 fanotify_init => host::fanotify_init;
    263 fanotify_mark => fanotify_mark;
    441 epoll_pwait2 => epoll_pwait2;
}

/// The kernel checks the timeout before the signal mask.
fn read_timeout(timeout: Ptr<Timespec>) -> SysResult<Option<Timespec>> {
    let timeout = timeout.read_optional()?;
    Errno::EINVAL.when(timeout.is_some_and(|timeout| !timeout.is_valid()))?;
    Ok(timeout)
}

fn ppoll(
    task: &mut Task,
    fds: Addr,
    count: u32,
    timeout: Ptr<Timespec>,
    mask: Ptr<SignalSet>,
    mask_size: usize,
) -> SysResult {
    read_timeout(timeout)?;
    task.wait_with_mask(mask, mask_size, |mask| host::poll(fds, count, timeout, mask))
}

fn pselect(
    task: &mut Task,
    count: i32,
    readable: Addr,
    writable: Addr,
    exceptional: Addr,
    timeout: Ptr<Timespec>,
    mask: Ptr<MaskArgument>,
) -> SysResult {
    let MaskArgument { mask, size } = mask.read_optional()?.unwrap_or_default();
    read_timeout(timeout)?;
    let sets = [readable, writable, exceptional];
    task.wait_with_mask(Ptr::new(mask), size as usize, |mask| {
        host::select(count, sets, timeout, mask)
    })
}

fn epoll_ctl(epoll: Fd, operation: u32, fd: Fd, event: Ptr<EpollEvent>) -> SysResult {
    let event = if operation == EPOLL_CTL_DEL { EpollEvent::default() } else { event.read()? };
    host::epoll_control(epoll, operation, fd, event)
}

fn epoll_pwait(
    task: &mut Task,
    epoll: Fd,
    events: Ptr<EpollEvent>,
    limit: i32,
    milliseconds: i32,
    mask: Ptr<SignalSet>,
    mask_size: usize,
) -> SysResult {
    let timeout = EpollTimeout::Milliseconds(milliseconds);
    task.wait_with_mask(mask, mask_size, |mask| {
        host::epoll_wait(epoll, events, limit, timeout, mask)
    })
}

fn epoll_pwait2(
    task: &mut Task,
    epoll: Fd,
    events: Ptr<EpollEvent>,
    limit: i32,
    timeout: Ptr<Timespec>,
    mask: Ptr<SignalSet>,
    mask_size: usize,
) -> SysResult {
    let timeout = EpollTimeout::Precise(read_timeout(timeout)?);
    task.wait_with_mask(mask, mask_size, |mask| {
        host::epoll_wait(epoll, events, limit, timeout, mask)
    })
}

fn inotify_add_watch(task: &mut Task, fd: Fd, path: StrPtr, mask: u32) -> SysResult {
    let at = resolve(task, Fd::CWD, path, Last::follow_if(mask & IN_DONT_FOLLOW == 0))?;
    host::inotify_add_watch(fd, &at, mask)
}

fn fanotify_mark(
    task: &mut Task,
    fd: Fd,
    flags: u32,
    mask: u64,
    dir: Fd,
    path: StrPtr,
) -> SysResult {
    let at = resolve(task, dir, path, Last::follow_if(flags & FAN_MARK_DONT_FOLLOW == 0))?;
    host::fanotify_mark(fd, flags, mask, &at)
}
