//! Directory entries, and the working directory.

use elfuse_abi::{Fd, PATH_MAX, SysResult};

use super::Location;
use crate::StrPtr;
use crate::call::host_calls;

host_calls! {
    pub fn make_node(at: &Location, mode: u32, device: u32)
        = plain SYS_mknodat(at.dir, at.name(), mode, device);
    pub fn make_directory(at: &Location, mode: u32) = plain SYS_mkdirat(at.dir, at.name(), mode);
    pub fn symlink(target: StrPtr, at: &Location) = plain SYS_symlinkat(target, at.dir, at.name());
    pub fn link(from: &Location, to: &Location, flags: u32)
        = plain SYS_linkat(from.dir, from.name(), to.dir, to.name(), flags);
    pub fn unlink(at: &Location, flags: u32) = plain SYS_unlinkat(at.dir, at.name(), flags);
    pub fn rename(from: &Location, to: &Location, flags: u32)
        = plain SYS_renameat2(from.dir, from.name(), to.dir, to.name(), flags);
    pub fn umask(mask: u32) = plain SYS_umask;

    pub fn chdir(path: &Location) = plain SYS_chdir(path.name());
    pub fn fchdir(dir: Fd) = plain SYS_fchdir;

    fn getcwd(buffer: &mut [u8; PATH_MAX]) = plain SYS_getcwd(buffer, PATH_MAX);
    fn readlinkat(at: &Location, buffer: &mut [u8; PATH_MAX])
        = plain SYS_readlinkat(at.dir, at.name(), buffer, PATH_MAX);
}

pub fn working_directory() -> SysResult<Vec<u8>> {
    let mut buffer = [0; PATH_MAX];
    let with_terminator = getcwd(&mut buffer)? as usize;
    Ok(buffer[..with_terminator - 1].to_vec())
}

pub fn read_link(at: &Location) -> SysResult<Vec<u8>> {
    let mut buffer = [0; PATH_MAX];
    let length = readlinkat(at, &mut buffer)? as usize;
    Ok(buffer[..length].to_vec())
}
