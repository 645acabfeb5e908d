//! Opening, copying, controlling and closing descriptors.

use elfuse_abi::file::*;
use elfuse_abi::{Errno, Fd, PAGE_SIZE, SysResult};
use elfuse_host::fs::descriptor::{self as host, Temporary};
use elfuse_host::fs::{Location, io, ioctl, procfs as host_procfs, status};
use elfuse_host::{Addr, Ptr, StrPtr};

use super::busy;
use super::path::{Last, Lookup, resolve};
use crate::{Task, procfs};

crate::syscall::syscalls! {
    23 dup => host::dup;
    24 dup3 => host::dup3;
    25 fcntl => host::fcntl;
    29 ioctl => ioctl::ioctl, partial "terminals, sockets, files, block and loop devices; other drivers' requests are refused";
    32 flock => host::flock;
    56 openat => openat;
    57 close => host::close;
    59 pipe2 => host::pipe;
    264 name_to_handle_at => name_to_handle_at;
    265 open_by_handle_at => host::open_by_handle;
    279 memfd_create => host::memfd_create;
    436 close_range => host::close_range;
    437 openat2 => openat2;
}

fn openat(task: &mut Task, dir: Fd, path: StrPtr, flags: u32, mode: u32) -> SysResult {
    let lookup = Lookup { dir, path, last: last_name(flags) };
    open(task, lookup, flags & O_KNOWN, |at, flags| host::open(at, flags, mode))
}

fn openat2(task: &mut Task, dir: Fd, path: StrPtr, how: Ptr<OpenHow>, size: usize) -> SysResult {
    let extra = size.checked_sub(size_of::<OpenHow>()).ok_or(Errno::EINVAL)?;
    Errno::E2BIG.when(size > PAGE_SIZE as usize)?;
    Errno::E2BIG.when(how.at(1).cast::<u8>().read_vec(extra)?.iter().any(|&byte| byte != 0))?;
    let how = how.read()?;
    Errno::EINVAL.when(how.flags & !u64::from(O_KNOWN) != 0)?;
    let flags = how.flags as u32;
    let open_with =
        |at: &Location, flags: u32| host::open_with(at, &OpenHow { flags: flags.into(), ..how });
    let as_given = Location::from_guest(dir, path);
    let lookup = Lookup { dir, path, last: last_name(flags) };
    if how.resolve & (RESOLVE_BENEATH | RESOLVE_IN_ROOT) != 0 {
        // The lookup cannot leave `dir`, so the sysroot has no say.
        return open(task, lookup, flags, |_, flags| open_with(&as_given, flags));
    }
    // The host is not shown the links that the walk follows for it, so it cannot refuse them.
    if how.resolve & (RESOLVE_NO_SYMLINKS | RESOLVE_NO_MAGICLINKS) != 0 {
        let links = lookup.links(task)?;
        let ordinary = how.resolve & RESOLVE_NO_SYMLINKS != 0 && links.ordinary;
        Errno::ELOOP.when(ordinary || links.magic)?;
    }
    open(task, lookup, flags, open_with)
}

fn last_name(flags: u32) -> Last {
    if flags & (O_CREAT | O_EXCL) == O_CREAT | O_EXCL {
        Last::Entry
    } else {
        Last::follow_if(flags & O_NOFOLLOW == 0)
    }
}

/// Opens the host's file, then looks at what it turned out to be: however the path went, it may
/// have ended at a running program, or at something in `/proc` that describes the emulator.
fn open(
    task: &Task,
    lookup: Lookup,
    flags: u32,
    open_on_host: impl Fn(&Location, u32) -> SysResult,
) -> SysResult {
    let at = lookup.quickly(task)?;
    if lookup.last == Last::Entry || flags & O_DIRECTORY != 0 {
        return open_on_host(&at, flags);
    }
    let writes = matches!(flags & (O_ACCMODE | O_PATH), O_WRONLY | O_RDWR);
    let truncates_later = writes
        && flags & O_TRUNC != 0
        && status::stat(&at, 0).is_ok_and(|file| busy::could_be_running(&file));
    let flags = if truncates_later { flags & !O_TRUNC } else { flags };

    let mut file = Temporary::adopt(open_on_host(&at, flags)?);
    match status::fstat(file.fd()) {
        Ok(status) if host_procfs::is_emulator(status.identity()) => {
            drop(file);
            return open_on_host(&lookup.thoroughly(task)?, flags);
        }
        Ok(status) if writes && busy::could_be_running(&status) => {
            busy::check_not_running(file.fd())?;
        }
        Ok(status) if flags & O_PATH == 0 => file = procfs::after_open(task, file, flags, &status)?,
        _ => {}
    }
    if truncates_later {
        io::ftruncate(file.fd(), 0)?;
    }
    Ok(file.give_to_guest())
}

fn name_to_handle_at(
    task: &mut Task,
    dir: Fd,
    path: StrPtr,
    handle: Addr,
    mount_id: Addr,
    flags: u32,
) -> SysResult {
    Errno::EINVAL.when(flags & !HANDLE_FLAGS != 0)?;
    let at = resolve(task, dir, path, Last::follow_if(flags & AT_SYMLINK_FOLLOW != 0))?;
    host::name_to_handle(&at, handle, mount_id, flags)
}
