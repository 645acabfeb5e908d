//! Directory entries, and the working directory.

use elfuse_abi::file::AT_SYMLINK_FOLLOW;
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::fs::entry as host;
use elfuse_host::{Addr, StrPtr};

use super::path::{Last, Lookup, resolve};
use crate::{Task, procfs};

crate::syscall::syscalls! {
    17 getcwd => getcwd;
    33 mknodat => mknodat;
    34 mkdirat => mkdirat;
    35 unlinkat => unlinkat;
    36 symlinkat => symlinkat;
    37 linkat => linkat;
    38 renameat => renameat;
    49 chdir => chdir;
    50 fchdir => host::fchdir;
    78 readlinkat => readlinkat;
    166 umask => host::umask;
    276 renameat2 => renameat2;
}

fn getcwd(task: &mut Task, buffer: Addr, size: usize) -> SysResult {
    let path = [task.guest_path(&host::working_directory()?), b"\0"].concat();
    Errno::ERANGE.when(path.len() > size)?;
    buffer.write_slice(&path)?;
    Ok(path.len() as u64)
}

fn chdir(task: &mut Task, path: StrPtr) -> SysResult {
    host::chdir(&resolve(task, Fd::CWD, path, Last::Follow)?)
}

fn mknodat(task: &mut Task, dir: Fd, path: StrPtr, mode: u32, device: u32) -> SysResult {
    host::make_node(&resolve(task, dir, path, Last::Entry)?, mode, device)
}

fn mkdirat(task: &mut Task, dir: Fd, path: StrPtr, mode: u32) -> SysResult {
    host::make_directory(&resolve(task, dir, path, Last::Entry)?, mode)
}

fn unlinkat(task: &mut Task, dir: Fd, path: StrPtr, flags: u32) -> SysResult {
    host::unlink(&resolve(task, dir, path, Last::Entry)?, flags)
}

fn symlinkat(task: &mut Task, target: StrPtr, dir: Fd, path: StrPtr) -> SysResult {
    host::symlink(target, &resolve(task, dir, path, Last::Entry)?)
}

fn linkat(
    task: &mut Task,
    from_dir: Fd,
    from: StrPtr,
    to_dir: Fd,
    to: StrPtr,
    flags: u32,
) -> SysResult {
    let from = resolve(task, from_dir, from, Last::follow_if(flags & AT_SYMLINK_FOLLOW != 0))?;
    host::link(&from, &resolve(task, to_dir, to, Last::Entry)?, flags)
}

fn renameat(task: &mut Task, from_dir: Fd, from: StrPtr, to_dir: Fd, to: StrPtr) -> SysResult {
    renameat2(task, from_dir, from, to_dir, to, 0)
}

fn renameat2(
    task: &mut Task,
    from_dir: Fd,
    from: StrPtr,
    to_dir: Fd,
    to: StrPtr,
    flags: u32,
) -> SysResult {
    let from = resolve(task, from_dir, from, Last::Entry)?;
    host::rename(&from, &resolve(task, to_dir, to, Last::Entry)?, flags)
}

fn readlinkat(task: &mut Task, dir: Fd, path: StrPtr, buffer: Addr, size: i32) -> SysResult {
    Errno::EINVAL.when(size <= 0)?;
    let lookup = Lookup { dir, path, last: Last::NoFollow };
    let mut target = procfs::link_text(task, lookup, host::read_link(&lookup.quickly(task)?)?);
    target.truncate(size as usize);
    buffer.write_slice(&target)?;
    Ok(target.len() as u64)
}
