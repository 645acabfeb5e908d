//! Mounts, swap, quotas and accounting. The host decides who may use them.

use elfuse_abi::file::*;
use elfuse_abi::identity::CAP_SYS_CHROOT;
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::fs::{Location, mount as host, status};
use elfuse_host::{Addr, StrPtr};

use super::path::{Last, Lookup, Root, resolve};
use crate::Task;

crate::syscall::syscalls! {
    39 umount2 => umount;
    40 mount => mount;
    41 pivot_root => pivot_root;
    42 nfsservctl, absent "Linux removed it";
    18 lookup_dcookie, absent "Linux removed it";
    51 chroot => chroot, partial "the emulator resolves paths within the new root; it is no barrier to a hostile guest";
    60 quotactl => host::quotactl;
    89 acct => acct;
    224 swapon => swapon;
    225 swapoff => swapoff;
    428 open_tree => open_tree;
    429 move_mount => move_mount;
    430 fsopen => host::fsopen;
    431 fsconfig => host::fsconfig;
    432 fsmount => host::fsmount;
    433 fspick => fspick;
    442 mount_setattr => mount_setattr;
    443 quotactl_fd => host::quotactl_fd;
    457 statmount => host::statmount;
    458 listmount => host::listmount;
}

fn locate(task: &Task, path: StrPtr) -> SysResult<Location> {
    resolve(task, Fd::CWD, path, Last::Follow)
}

fn mount(
    task: &mut Task,
    source: StrPtr,
    target: StrPtr,
    kind: StrPtr,
    flags: u64,
    data: Addr,
) -> SysResult {
    let source = match flags & (MS_BIND | MS_MOVE) {
        // A device, which is always the host's, or no path at all.
        0 => Location::from_guest(Fd::CWD, source),
        _ => locate(task, source)?,
    };
    host::mount(&source, &locate(task, target)?, kind, flags, data)
}

fn umount(task: &mut Task, target: StrPtr, flags: u32) -> SysResult {
    let last = Last::follow_if(flags & UMOUNT_NOFOLLOW == 0);
    host::unmount(&resolve(task, Fd::CWD, target, last)?, flags)
}

fn pivot_root(task: &mut Task, new: StrPtr, old: StrPtr) -> SysResult {
    host::pivot_root(&locate(task, new)?, &locate(task, old)?)
}

/// The host's root stays as it is, or the emulator could not find itself again at the next exec.
fn chroot(task: &mut Task, path: StrPtr) -> SysResult {
    let lookup = Lookup { dir: Fd::CWD, path, last: Last::Follow };
    let folder = lookup.quickly(task)?;
    Errno::ENOTDIR.when(status::stat(&folder, 0)?.kind() != S_IFDIR)?;
    status::access(&folder, X_OK, AT_EACCESS)?;
    match task.identity.pretended() {
        Some(credentials) => Errno::EPERM.when(!credentials.has(CAP_SYS_CHROOT))?,
        None => _ = host::check_may_chroot()?,
    }
    let place = lookup.place(task)?;
    if place != task.root().as_ref().map_or(&[][..], Root::path) {
        *task.process.chroot.lock() = Some(Root::chroot(&place));
    }
    Ok(0)
}

fn acct(task: &mut Task, path: StrPtr) -> SysResult {
    host::acct(&locate(task, path)?)
}

fn swapon(task: &mut Task, path: StrPtr, flags: u32) -> SysResult {
    host::swapon(&locate(task, path)?, flags)
}

fn swapoff(task: &mut Task, path: StrPtr) -> SysResult {
    host::swapoff(&locate(task, path)?)
}

fn open_tree(task: &mut Task, dir: Fd, path: StrPtr, flags: u32) -> SysResult {
    host::open_tree(&Lookup::with_flags(dir, path, flags).quickly(task)?, flags)
}

fn move_mount(
    task: &mut Task,
    from_dir: Fd,
    from: StrPtr,
    to_dir: Fd,
    to: StrPtr,
    flags: u32,
) -> SysResult {
    let from = resolve(task, from_dir, from, Last::follow_if(flags & MOVE_MOUNT_F_SYMLINKS != 0))?;
    let to = resolve(task, to_dir, to, Last::follow_if(flags & MOVE_MOUNT_T_SYMLINKS != 0))?;
    host::move_mount(&from, &to, flags)
}

fn fspick(task: &mut Task, dir: Fd, path: StrPtr, flags: u32) -> SysResult {
    let last = Last::follow_if(flags & FSPICK_SYMLINK_NOFOLLOW == 0);
    host::fspick(&resolve(task, dir, path, last)?, flags)
}

fn mount_setattr(
    task: &mut Task,
    dir: Fd,
    path: StrPtr,
    flags: u32,
    attributes: Addr,
    size: usize,
) -> SysResult {
    let at = Lookup::with_flags(dir, path, flags).quickly(task)?;
    host::set_attributes(&at, flags, attributes, size)
}
