//! Extended attributes.

use elfuse_abi::{Fd, SysResult};
use elfuse_host::fs::{Location, attribute as host};
use elfuse_host::{Addr, StrPtr};

use super::path::{Last, resolve};
use crate::Task;

crate::syscall::syscalls! {
    5 setxattr => set::<true>;
    6 lsetxattr => set::<false>;
    7 fsetxattr => host::set_on_fd;
    8 getxattr => get::<true>;
    9 lgetxattr => get::<false>;
    10 fgetxattr => host::get_on_fd;
    11 listxattr => list::<true>;
    12 llistxattr => list::<false>;
    13 flistxattr => host::list_on_fd;
    14 removexattr => remove::<true>;
    15 lremovexattr => remove::<false>;
    16 fremovexattr => host::remove_on_fd;
}

fn locate(task: &Task, path: StrPtr, follow: bool) -> SysResult<Location> {
    resolve(task, Fd::CWD, path, Last::follow_if(follow))
}

fn set<const FOLLOW: bool>(
    task: &mut Task,
    path: StrPtr,
    name: StrPtr,
    value: Addr,
    size: usize,
    flags: u32,
) -> SysResult {
    let set = if FOLLOW { host::set } else { host::set_on_link };
    set(&locate(task, path, FOLLOW)?, name, value, size, flags)
}

fn get<const FOLLOW: bool>(
    task: &mut Task,
    path: StrPtr,
    name: StrPtr,
    value: Addr,
    size: usize,
) -> SysResult {
    let get = if FOLLOW { host::get } else { host::get_on_link };
    get(&locate(task, path, FOLLOW)?, name, value, size)
}

fn list<const FOLLOW: bool>(task: &mut Task, path: StrPtr, names: Addr, size: usize) -> SysResult {
    let list = if FOLLOW { host::list } else { host::list_on_link };
    list(&locate(task, path, FOLLOW)?, names, size)
}

fn remove<const FOLLOW: bool>(task: &mut Task, path: StrPtr, name: StrPtr) -> SysResult {
    let remove = if FOLLOW { host::remove } else { host::remove_on_link };
    remove(&locate(task, path, FOLLOW)?, name)
}
