//! Making, copying, controlling and closing descriptors.

use elfuse_abi::file::fcntl::*;
use elfuse_abi::file::{O_CLOEXEC, OpenHow};
use elfuse_abi::{Fd, SysResult};

use super::Location;
use super::layout::{guest_open_flags, host_open_flags};
use crate::call::host_calls;
use crate::{Addr, Ptr, StrPtr};

host_calls! {
    pub fn open(at: &Location, flags: u32, mode: u32)
        = blocking SYS_openat(at.dir, at.name(), host_open_flags(flags), mode);
    fn open_now(at: &Location, flags: u32)
        = plain SYS_openat(at.dir, at.name(), host_open_flags(flags));
    fn openat2(at: &Location, how: &OpenHow)
        = blocking SYS_openat2(at.dir, at.name(), how, size_of::<OpenHow>());
    pub fn open_by_handle(mount: Fd, handle: Addr, flags: u32)
        = blocking SYS_open_by_handle_at(mount, handle, host_open_flags(flags));
    pub fn name_to_handle(at: &Location, handle: Addr, mount_id: Addr, flags: u32)
        = plain SYS_name_to_handle_at(at.dir, at.name(), handle, mount_id, flags);
    pub fn pipe(ends: Ptr<[i32; 2]>, flags: u32) = plain SYS_pipe2(ends, host_open_flags(flags));
    pub fn memfd_create(name: StrPtr, flags: u32) = plain SYS_memfd_create;

    pub fn close(fd: Fd) = plain SYS_close;
    pub fn close_range(first: u32, last: u32, flags: u32) = plain SYS_close_range;
    pub fn dup(fd: Fd) = plain SYS_dup;
    pub fn dup3(from: Fd, to: Fd, flags: u32) = plain SYS_dup3;
    pub fn flock(fd: Fd, operation: u32) = blocking SYS_flock;

    pub fn lock_open_file(fd: Fd, lock: &RangeLock) = plain SYS_fcntl(fd, F_OFD_SETLK, lock);
    pub fn find_conflicting_lock(fd: Fd, lock: &mut RangeLock)
        = plain SYS_fcntl(fd, F_OFD_GETLK, lock);
    fn fcntl_value(fd: Fd, command: u32, value: u64) = plain SYS_fcntl;
    fn fcntl_pointer(fd: Fd, command: u32, object: Addr) = blocking SYS_fcntl;
}

pub fn open_with(at: &Location, how: &OpenHow) -> SysResult {
    let low = how.flags as u32;
    openat2(at, &OpenHow { flags: how.flags ^ u64::from(low ^ host_open_flags(low)), ..*how })
}

pub fn fcntl(fd: Fd, command: u32, argument: u64) -> SysResult {
    /// No kernel has this command, so the host checks the descriptor and then refuses.
    const UNKNOWN: u32 = u32::MAX;

    match command {
        F_GETFL => Ok(guest_open_flags(fcntl_value(fd, command, 0)? as u32).into()),
        F_SETFL => fcntl_value(fd, command, host_open_flags(argument as u32).into()),
        F_GETLK..=F_SETLKW
        | F_SETOWN_EX..=F_GETOWNER_UIDS
        | F_OFD_GETLK..=F_OFD_SETLKW
        | F_GET_RW_HINT
        | F_SET_RW_HINT => fcntl_pointer(fd, command, Addr::new(argument)),
        F_DUPFD..=F_SETFD
        | F_SETOWN..=F_GETSIG
        | F_SETLEASE..=F_CREATED_QUERY
        | F_DUPFD_CLOEXEC..=F_GET_SEALS => fcntl_value(fd, command, argument),
        _ => fcntl_value(fd, UNKNOWN, 0),
    }
}

/// A descriptor that the emulator holds for the length of one guest call.
#[derive(Debug)]
pub struct Temporary(Fd);

impl Temporary {
    pub fn open(at: &Location, flags: u32) -> SysResult<Self> {
        open_now(at, flags | O_CLOEXEC).map(Self::adopt)
    }

    /// Takes over the descriptor that a call returned.
    pub fn adopt(result: u64) -> Self {
        Self(Fd(result as i32))
    }

    pub fn fd(&self) -> Fd {
        self.0
    }

    /// Leaves the descriptor open, as the result of the guest's call.
    pub fn give_to_guest(self) -> u64 {
        std::mem::ManuallyDrop::new(self).0.0 as u64
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        // Linux releases the descriptor whatever it reports.
        let _ = close(self.0);
    }
}
