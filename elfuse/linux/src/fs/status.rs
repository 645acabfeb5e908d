//! Reading and changing what is known about a file.

use elfuse_abi::file::*;
use elfuse_abi::{Fd, SysResult};
use elfuse_host::fs::procfs::is_emulator;
use elfuse_host::fs::{Location, status as host};
use elfuse_host::{Addr, Ptr, StrPtr};

use super::path::{Last, Lookup, resolve};
use crate::identity::Owner;
use crate::{Task, procfs};

crate::syscall::syscalls! {
    43 statfs => statfs;
    44 fstatfs => fstatfs;
    45 truncate => truncate;
    48 faccessat => faccessat;
    52 fchmod => host::fchmod;
    53 fchmodat => fchmodat;
    54 fchownat => fchownat;
    55 fchown => fchown;
    79 newfstatat => fstatat;
    80 fstat => fstat;
    88 utimensat => utimensat;
    291 statx => statx;
    439 faccessat2 => faccessat2;
    452 fchmodat2 => fchmodat2;
}

/// Asks the host about a file, and gives its location with the answer.
fn examine<Status>(
    task: &Task,
    lookup: Lookup,
    flags: u32,
    ask: impl Fn(&Location) -> SysResult<Status>,
    identity: fn(&Status) -> FileId,
) -> SysResult<(Location, Status)> {
    let is_empty = || lookup.path.is_null() || lookup.path.0.read() == Ok(0);
    let mut at = if flags & AT_EMPTY_PATH != 0 && is_empty() {
        procfs::original(lookup.dir).unwrap_or(Location::of(lookup.dir))
    } else {
        lookup.quickly(task)?
    };
    let mut status = ask(&at)?;
    if is_emulator(identity(&status)) {
        at = lookup.thoroughly(task)?;
        status = ask(&at)?;
    }
    Ok((at, status))
}

fn fstatat(task: &mut Task, dir: Fd, path: StrPtr, out: Ptr<Stat>, flags: u32) -> SysResult {
    let lookup = Lookup::with_flags(dir, path, flags);
    let (at, status) = examine(task, lookup, flags, |at| host::stat(at, flags), Stat::identity)?;
    report(task, &at, status, out)
}

fn fstat(task: &mut Task, fd: Fd, out: Ptr<Stat>) -> SysResult {
    let original = procfs::original(fd).and_then(|original| host::stat(&original, 0).ok());
    let status = original.map_or_else(|| host::fstat(fd), Ok)?;
    report(task, &Location::of(fd), status, out)
}

fn report(task: &Task, at: &Location, mut status: Stat, out: Ptr<Stat>) -> SysResult {
    let owner = Owner { user: status.uid, group: status.gid };
    Owner { user: status.uid, group: status.gid } =
        task.identity.file_owner(at, status.mode, owner);
    out.write(&status).map(|()| 0)
}

fn statx(
    task: &mut Task,
    dir: Fd,
    path: StrPtr,
    flags: u32,
    mask: u32,
    out: Ptr<Statx>,
) -> SysResult {
    let ask = |at: &Location| host::statx(at, flags, mask & !STATX_NEWER);
    let (at, mut status) =
        examine(task, Lookup::with_flags(dir, path, flags), flags, ask, Statx::identity)?;
    let owner = Owner { user: status.uid, group: status.gid };
    Owner { user: status.uid, group: status.gid } =
        task.identity.file_owner(&at, status.mode.into(), owner);
    status.mask &= !STATX_NEWER;
    out.write(&status).map(|()| 0)
}

fn statfs(task: &mut Task, path: StrPtr, out: Ptr<StatFs>) -> SysResult {
    host::statfs(&resolve(task, Fd::CWD, path, Last::Follow)?, out)
}

fn fstatfs(fd: Fd, out: Ptr<StatFs>) -> SysResult {
    match procfs::original(fd) {
        Some(_) => host::statfs(&Location::at("/proc"), out),
        None => host::fstatfs(fd, out),
    }
}

fn truncate(task: &mut Task, path: StrPtr, length: i64) -> SysResult {
    host::truncate(&resolve(task, Fd::CWD, path, Last::Follow)?, length)
}

fn faccessat(task: &mut Task, dir: Fd, path: StrPtr, mode: u32) -> SysResult {
    faccessat2(task, dir, path, mode, 0)
}

fn faccessat2(task: &mut Task, dir: Fd, path: StrPtr, mode: u32, flags: u32) -> SysResult {
    host::access(&Lookup::with_flags(dir, path, flags).quickly(task)?, mode, flags)
}

fn fchmodat(task: &mut Task, dir: Fd, path: StrPtr, mode: u32) -> SysResult {
    fchmodat2(task, dir, path, mode, 0)
}

fn fchmodat2(task: &mut Task, dir: Fd, path: StrPtr, mode: u32, flags: u32) -> SysResult {
    host::chmod(&Lookup::with_flags(dir, path, flags).quickly(task)?, mode, flags)
}

fn fchownat(
    task: &mut Task,
    dir: Fd,
    path: StrPtr,
    user: u32,
    group: u32,
    flags: u32,
) -> SysResult {
    let at = Lookup::with_flags(dir, path, flags).quickly(task)?;
    let owner = Owner { user, group };
    task.identity.chown(&at, flags, owner, |to| host::chown(&at, to.user, to.group, flags))
}

fn fchown(task: &mut Task, fd: Fd, user: u32, group: u32) -> SysResult {
    let change = |to: Owner| host::fchown(fd, to.user, to.group);
    task.identity.chown(&Location::of(fd), AT_EMPTY_PATH, Owner { user, group }, change)
}

fn utimensat(task: &mut Task, dir: Fd, path: StrPtr, times: Addr, flags: u32) -> SysResult {
    host::set_times(&Lookup::with_flags(dir, path, flags).quickly(task)?, times, flags)
}
