//! What the host's own `/proc` can tell, and files that stand in for some of its entries.

use std::ffi::{CStr, CString};

use elfuse_abi::file::fcntl::{F_GETFD, F_GETFL};
use elfuse_abi::file::{FileId, O_CLOEXEC, O_NOFOLLOW, O_RDONLY, O_WRONLY, S_IFREG, Stat};
use elfuse_abi::{Errno, Fd, Pid, SysResult};

use super::descriptor::{Temporary, dup3, fcntl};
use super::{Location, entry, io, layout, status};
use crate::Lock;
use crate::call::host_calls;

/// How the host names a stand-in, around the path that it stands in for.
const STAND_IN: (&[u8], &[u8]) = (b"/memfd:elfuse:", b" (deleted)");

host_calls! {
    fn read_at(fd: Fd, buffer: &mut [u8], offset: usize)
        = plain SYS_pread64(fd, &mut *buffer, buffer.len(), offset);
    fn write_at(fd: Fd, bytes: &[u8], offset: usize)
        = plain SYS_pwrite64(fd, bytes, bytes.len(), offset);
    fn memfd_create(name: &CStr) = plain SYS_memfd_create(name, libc::MFD_CLOEXEC);
}

/// A path that leads to whatever `fd` is open on.
pub fn descriptor_link(fd: Fd) -> Vec<u8> {
    match fd {
        Fd::CWD => b"/proc/thread-self/cwd".to_vec(),
        Fd(number) => format!("/proc/thread-self/fd/{number}").into_bytes(),
    }
}

/// The absolute path, free of symbolic links, of what `fd` is open on.
pub fn path_of(fd: Fd) -> SysResult<Vec<u8>> {
    match fd {
        Fd::CWD => entry::working_directory(),
        _ => entry::read_link(&Location::at(descriptor_link(fd))),
    }
}

/// A quick test that every generated file of `/proc` passes, and few other files do.
pub fn may_be_generated(status: &Stat) -> bool {
    status.kind() == S_IFREG && status.size == 0 && status.blksize == 1024
}

/// Whether `file` is the emulator's own program.
pub fn is_emulator(file: FileId) -> bool {
    static EMULATOR: Lock<Option<Option<FileId>>> = Lock::new(None);
    *EMULATOR.lock().get_or_insert_with(|| program_of("thread-self")) == Some(file)
}

/// Whether the process runs a guest, and this one is allowed to know.
pub fn is_guest(pid: Pid) -> bool {
    program_of(&pid.to_string()).is_some_and(is_emulator)
}

fn program_of(process: &str) -> Option<FileId> {
    Some(status::stat(&Location::at(format!("/proc/{process}/exe")), 0).ok()?.identity())
}

pub fn read(path: impl Into<Vec<u8>>) -> SysResult<Vec<u8>> {
    const CHUNK: usize = 4096;

    let file = Temporary::open(&Location::at(path), O_RDONLY)?;
    let mut contents = Vec::new();
    let mut buffer = [0; CHUNK];
    loop {
        match read_at(file.fd(), &mut buffer, contents.len())? as usize {
            0 => return Ok(contents),
            length => contents.extend_from_slice(&buffer[..length]),
        }
    }
}

/// The guest's value of the flags that the host prints in `fdinfo`.
pub fn guest_open_flags(host: u32) -> u32 {
    layout::guest_open_flags(host)
}

/// Puts a read-only file with `contents` in the place of `fd`, which is open on `path`.
pub fn stand_in(fd: Fd, path: &[u8], contents: &[u8]) -> SysResult<()> {
    let name = [&STAND_IN.0[b"/memfd:".len()..], path].concat();
    let file = Temporary::adopt(memfd_create(&CString::new(name).or(Err(Errno::EINVAL))?)?);
    fill(file.fd(), contents)?;
    let flags = fcntl(fd, F_GETFL, 0)? as u32 & !O_NOFOLLOW;
    let reader = Temporary::open(&Location::at(descriptor_link(file.fd())), flags)?;
    dup3(reader.fd(), fd, if fcntl(fd, F_GETFD, 0)? == 0 { 0 } else { O_CLOEXEC }).map(drop)
}

/// Replaces the contents of the stand-in that `fd` is open on.
pub fn refill(fd: Fd, contents: &[u8]) -> SysResult<()> {
    fill(Temporary::open(&Location::at(descriptor_link(fd)), O_WRONLY)?.fd(), contents)
}

/// The path that a stand-in stands in for, given the host's name for it.
pub fn stood_in_for(name: &[u8]) -> Option<&[u8]> {
    name.strip_prefix(STAND_IN.0)?.strip_suffix(STAND_IN.1)
}

fn fill(fd: Fd, contents: &[u8]) -> SysResult<()> {
    let mut written = 0;
    while written < contents.len() {
        written += write_at(fd, &contents[written..], written)? as usize;
    }
    io::ftruncate(fd, written as i64).map(drop)
}
