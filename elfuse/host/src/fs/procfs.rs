//! What the host's own `/proc` can tell, and files that stand in for some of its entries.

use std::ffi::{CStr, CString};

use elfuse_abi::file::fcntl::{F_SETFD, F_SETPIPE_SZ};
use elfuse_abi::file::{FileId, O_CLOEXEC, O_NONBLOCK, O_RDONLY, O_WRONLY, S_IFREG, Stat};
use elfuse_abi::process::RLIMIT_FSIZE;
use elfuse_abi::{Errno, Fd, Pid, SysResult};

use super::descriptor::{Temporary, dup3, fcntl};
use super::{Location, entry, io, layout, status};
use crate::call::host_calls;
use crate::{Lock, process};

/// How the host names a stand-in, around the path that it stands in for.
const STAND_IN: (&[u8], &[u8]) = (b"/memfd:elfuse:", b" (deleted)");

host_calls! {
    fn read_at(fd: Fd, buffer: &mut [u8], offset: usize)
        = plain SYS_pread64(fd, &mut *buffer, buffer.len(), offset);
    fn write_at(fd: Fd, bytes: &[u8], offset: usize)
        = plain SYS_pwrite64(fd, bytes, bytes.len(), offset);
    fn write(fd: Fd, bytes: &[u8]) = plain SYS_write(fd, bytes, bytes.len());
    fn pipe(ends: &mut [i32; 2]) = plain SYS_pipe2(ends, libc::O_CLOEXEC);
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

/// Makes a file with `contents`, open as `flags` ask, to stand in for the one at `path`.
pub fn stand_in(path: &[u8], flags: u32, contents: &[u8]) -> SysResult<Temporary> {
    let name = [&STAND_IN.0[b"/memfd:".len()..], path].concat();
    let file = Temporary::adopt(memfd_create(&CString::new(name).or(Err(Errno::EINVAL))?)?);
    let reader = match fill(file.fd(), contents) {
        Err(Errno::EFBIG) => filled_pipe(contents),
        filled => filled.and_then(|()| {
            Temporary::open(&Location::at(descriptor_link(file.fd())), flags & O_NONBLOCK)
        }),
    };
    match reader {
        Ok(reader) => dup3(reader.fd(), file.fd(), flags & O_CLOEXEC),
        // With no descriptor to spare it stays open for writing too.
        Err(Errno::EMFILE) => fcntl(file.fd(), F_SETFD, (flags & O_CLOEXEC != 0).into()),
        Err(error) => Err(error),
    }?;
    Ok(file)
}

/// The limit on the size of files does not apply to a pipe.
fn filled_pipe(contents: &[u8]) -> SysResult<Temporary> {
    let mut ends = [0; 2];
    pipe(&mut ends)?;
    let [reader, writer] = ends.map(|end| Temporary::adopt(end as u64));
    fcntl(writer.fd(), F_SETPIPE_SZ, contents.len() as u64)?;
    write(writer.fd(), contents)?;
    Ok(reader)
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
    // Going over the limit would raise a signal.
    Errno::EFBIG.when(contents.len() as u64 > process::limit(RLIMIT_FSIZE)?.soft)?;
    let mut written = 0;
    while written < contents.len() {
        written += write_at(fd, &contents[written..], written)? as usize;
    }
    io::ftruncate(fd, written as i64).map(drop)
}
