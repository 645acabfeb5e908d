//! Mounts, swap, quotas and accounting.

use elfuse_abi::Fd;

use super::{Location, numbers as libc};
use crate::call::host_calls;
use crate::{Addr, StrPtr};

host_calls! {
    pub fn mount(source: &Location, target: &Location, kind: StrPtr, flags: u64, data: Addr)
        = plain SYS_mount(source.name(), target.name(), kind, flags, data);
    pub fn unmount(target: &Location, flags: u32) = plain SYS_umount2(target.name(), flags);
    pub fn pivot_root(new: &Location, old: &Location) = plain SYS_pivot_root(new.name(), old.name());
    /// Changes nothing.
    pub fn check_may_chroot() = plain SYS_chroot(c"/");

    pub fn open_tree(at: &Location, flags: u32) = plain SYS_open_tree(at.dir, at.name(), flags);
    pub fn move_mount(from: &Location, to: &Location, flags: u32)
        = plain SYS_move_mount(from.dir, from.name(), to.dir, to.name(), flags);
    pub fn fsopen(kind: StrPtr, flags: u32) = plain SYS_fsopen;
    pub fn fsconfig(context: Fd, command: u32, key: StrPtr, value: Addr, extra: i32)
        = plain SYS_fsconfig;
    pub fn fsmount(context: Fd, flags: u32, attributes: u32) = plain SYS_fsmount;
    pub fn fspick(at: &Location, flags: u32) = plain SYS_fspick(at.dir, at.name(), flags);
    pub fn set_attributes(at: &Location, flags: u32, attributes: Addr, size: usize)
        = plain SYS_mount_setattr(at.dir, at.name(), flags, attributes, size);
    pub fn statmount(request: Addr, status: Addr, size: usize, flags: u32) = plain SYS_statmount;
    pub fn listmount(request: Addr, ids: Addr, count: usize, flags: u32) = plain SYS_listmount;

    pub fn swapon(path: &Location, flags: u32) = plain SYS_swapon(path.name(), flags);
    pub fn swapoff(path: &Location) = plain SYS_swapoff(path.name());
    pub fn acct(path: &Location) = plain SYS_acct(path.name());
    pub fn quotactl(command: u32, device: StrPtr, id: i32, data: Addr) = plain SYS_quotactl;
    pub fn quotactl_fd(fd: Fd, command: u32, id: i32, data: Addr) = plain SYS_quotactl_fd;
}
