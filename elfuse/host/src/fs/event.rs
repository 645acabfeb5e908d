//! Waiting for descriptors, and the descriptors that stand for events.

use elfuse_abi::event::{EpollEvent, MaskArgument};
use elfuse_abi::signal::SignalSet;
use elfuse_abi::time::Timespec;
use elfuse_abi::{Fd, SysResult};
use zerocopy::FromZeros;

use super::Location;
use super::layout::{HostEpollEvent, host_open_flags};
use crate::call::{Argument, host_calls};
use crate::{Addr, Ptr};

const MASK_SIZE: usize = size_of::<SignalSet>();

/// The signal mask to wait under, if it is not the thread's own.
type Mask<'a> = Option<&'a SignalSet>;

host_calls! {
    pub fn poll(fds: Addr, count: u32, timeout: Ptr<Timespec>, mask: Mask)
        = blocking SYS_ppoll(fds, count, timeout, mask, MASK_SIZE);
    fn pselect6(count: i32, sets: [Addr; 3], timeout: Ptr<Timespec>, mask: &MaskArgument)
        = blocking SYS_pselect6(count, sets[0], sets[1], sets[2], timeout, mask);

    pub fn epoll_create(flags: u32) = plain SYS_epoll_create1;
    fn epoll_ctl(epoll: Fd, operation: u32, fd: Fd, event: &HostEpollEvent) = plain SYS_epoll_ctl;
    fn epoll_pwait(epoll: Fd, events: Addr, limit: i32, milliseconds: i32, mask: Mask)
        = blocking SYS_epoll_pwait(epoll, events, limit, milliseconds, mask, MASK_SIZE);
    fn epoll_pwait2(epoll: Fd, events: Addr, limit: i32, timeout: Option<&Timespec>, mask: Mask)
        = blocking SYS_epoll_pwait2(epoll, events, limit, timeout, mask, MASK_SIZE);

    pub fn eventfd(count: u32, flags: u32) = plain SYS_eventfd2;

    pub fn timerfd_create(clock: i32, flags: u32) = plain SYS_timerfd_create;
    pub fn timerfd_settime(fd: Fd, flags: u32, new: Addr, old: Addr) = plain SYS_timerfd_settime;
    pub fn timerfd_gettime(fd: Fd, current: Addr) = plain SYS_timerfd_gettime;

    pub fn inotify_init(flags: u32) = plain SYS_inotify_init1;
    pub fn inotify_add_watch(fd: Fd, path: &Location, mask: u32)
        = plain SYS_inotify_add_watch(fd, path.name(), mask);
    pub fn inotify_rm_watch(fd: Fd, watch: i32) = plain SYS_inotify_rm_watch;

    pub fn fanotify_init(flags: u32, open_flags: u32)
        = plain SYS_fanotify_init(flags, host_open_flags(open_flags));
    pub fn fanotify_mark(fd: Fd, flags: u32, mask: u64, at: &Location)
        = plain SYS_fanotify_mark(fd, flags, mask, at.dir, at.name());
}

/// Valid while `mask` is borrowed.
pub(crate) fn indirect(mask: Mask) -> MaskArgument {
    MaskArgument { mask: mask.register(), size: MASK_SIZE as u64 }
}

pub fn select(count: i32, sets: [Addr; 3], timeout: Ptr<Timespec>, mask: Mask) -> SysResult {
    pselect6(count, sets, timeout, &indirect(mask))
}

pub fn epoll_control(epoll: Fd, operation: u32, fd: Fd, event: EpollEvent) -> SysResult {
    let mut host = HostEpollEvent::new_zeroed();
    (host.events, host.data) = (event.events, event.data);
    epoll_ctl(epoll, operation, fd, &host)
}

#[derive(Clone, Copy, Debug)]
pub enum EpollTimeout {
    /// For ever if negative.
    Milliseconds(i32),
    Precise(Option<Timespec>),
}

/// The host's events are no larger than the guest's, so it writes them straight to the guest's
/// array, where they are then widened. An array that faults therefore loses no event.
pub fn epoll_wait(
    epoll: Fd,
    events: Ptr<EpollEvent>,
    limit: i32,
    timeout: EpollTimeout,
    mask: Mask,
) -> SysResult {
    const MOST_EVENTS: i32 = i32::MAX / size_of::<EpollEvent>() as i32;

    let limit = if limit > MOST_EVENTS { -1 } else { limit };
    let count = match timeout {
        EpollTimeout::Milliseconds(time) => epoll_pwait(epoll, events.cast(), limit, time, mask),
        EpollTimeout::Precise(time) => {
            epoll_pwait2(epoll, events.cast(), limit, time.as_ref(), mask)
        }
    }?;
    if count > 0 && size_of::<HostEpollEvent>() != size_of::<EpollEvent>() {
        let narrow = events.cast::<HostEpollEvent>().read_vec(count as usize)?;
        let widen =
            |host: HostEpollEvent| EpollEvent { events: host.events, padding: 0, data: host.data };
        events.write_slice(&narrow.into_iter().map(widen).collect::<Vec<_>>())?;
    }
    Ok(count)
}
