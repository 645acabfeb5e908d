//! Reading and changing what is known about a file.

use elfuse_abi::file::{Stat, StatFs, Statx};
use elfuse_abi::{Fd, SysResult};

use super::layout::HostStat;
use super::{Location, numbers as libc};
use crate::call::host_calls;
use crate::{Addr, Ptr};

host_calls! {
    fn newfstatat(at: &Location, status: &mut HostStat, flags: u32)
        = plain SYS_newfstatat(at.dir, at.name(), status, flags);
    fn newfstat(fd: Fd, status: &mut HostStat) = plain SYS_fstat;
    fn extended_status(at: &Location, flags: u32, mask: u32, status: &mut Statx)
        = plain SYS_statx(at.dir, at.name(), flags, mask, status);
    pub fn statfs(path: &Location, status: Ptr<StatFs>) = plain SYS_statfs(path.name(), status);
    pub fn fstatfs(fd: Fd, status: Ptr<StatFs>) = plain SYS_fstatfs;

    pub fn access(at: &Location, mode: u32, flags: u32)
        = plain SYS_faccessat2(at.dir, at.name(), mode, flags);
    fn fchmodat(at: &Location, mode: u32) = plain SYS_fchmodat(at.dir, at.name(), mode);
    fn fchmodat2(at: &Location, mode: u32, flags: u32)
        = plain SYS_fchmodat2(at.dir, at.name(), mode, flags);
    pub fn fchmod(fd: Fd, mode: u32) = plain SYS_fchmod;
    pub fn chown(at: &Location, user: u32, group: u32, flags: u32)
        = plain SYS_fchownat(at.dir, at.name(), user, group, flags);
    pub fn fchown(fd: Fd, user: u32, group: u32) = plain SYS_fchown;
    pub fn set_times(at: &Location, times: Addr, flags: u32)
        = plain SYS_utimensat(at.dir, at.name(), times, flags);
    pub fn truncate(path: &Location, length: i64) = blocking SYS_truncate(path.name(), length);
}

pub fn stat(at: &Location, flags: u32) -> SysResult<Stat> {
    let mut status = HostStat::default();
    newfstatat(at, &mut status, flags)?;
    Ok(status.for_guest())
}

pub fn fstat(fd: Fd) -> SysResult<Stat> {
    let mut status = HostStat::default();
    newfstat(fd, &mut status)?;
    Ok(status.for_guest())
}

pub fn statx(at: &Location, flags: u32, mask: u32) -> SysResult<Statx> {
    let mut status = Statx::default();
    extended_status(at, flags, mask, &mut status)?;
    Ok(status)
}

pub fn chmod(at: &Location, mode: u32, flags: u32) -> SysResult {
    // Hosts before Linux 6.6 have only the call without flags.
    if flags == 0 { fchmodat(at, mode) } else { fchmodat2(at, mode, flags) }
}
