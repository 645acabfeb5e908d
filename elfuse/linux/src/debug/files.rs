//! Lets the debugger read the guest's program, libraries and `/proc`, by the guest's paths.

use std::ffi::CString;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;

use elfuse_abi::file::O_RDONLY;
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::fs::descriptor::Temporary;
use elfuse_host::fs::{Location, procfs as host_procfs, status};
use elfuse_host::process;
use gdbstub::common::Pid;
use gdbstub::target::ext::auxv::Auxv;
use gdbstub::target::ext::exec_file::ExecFile;
use gdbstub::target::ext::host_io::*;
use gdbstub::target::{TargetError, TargetResult};

use super::target::{Guest, supports};
use crate::fs::path::resolve_exec;
use crate::procfs;

/// Copies out as much of `whole` as was asked for.
fn excerpt(whole: &[u8], offset: u64, length: usize, out: &mut [u8]) -> usize {
    let rest = whole.get(offset as usize..).unwrap_or_default();
    let length = length.min(rest.len()).min(out.len());
    out[..length].copy_from_slice(&rest[..length]);
    length
}

impl Auxv for Guest {
    fn get_auxv(&self, offset: u64, length: usize, out: &mut [u8]) -> TargetResult<usize, Self> {
        let vector = host_procfs::read("/proc/thread-self/auxv").or(Err(TargetError::NonFatal))?;
        Ok(excerpt(&vector, offset, length, out))
    }
}

impl ExecFile for Guest {
    fn get_exec_file(
        &self,
        _: Option<Pid>,
        offset: u64,
        length: usize,
        out: &mut [u8],
    ) -> TargetResult<usize, Self> {
        let program = self.task.process.program.executable.as_os_str().as_bytes();
        Ok(excerpt(self.task.guest_path(program), offset, length, out))
    }
}

impl Guest {
    fn open_for_reading(&self, path: &[u8]) -> SysResult<File> {
        let path = CString::new(path).or(Err(Errno::ENOENT))?;
        let path = resolve_exec(&self.task, Fd::CWD, &path, true)?.path;
        let file = Temporary::open(&Location::at(path), O_RDONLY)?;
        let status = status::fstat(file.fd())?;
        let file = procfs::after_open(&self.task, file, O_RDONLY, &status)?;
        process::adopt(Fd(file.give_to_guest() as i32))
    }

    fn file(&self, number: u32) -> HostIoResult<&File, Self> {
        self.files.get(&number).ok_or(HostIoError::Errno(HostIoErrno::EBADF))
    }
}

impl HostIo for Guest {
    supports! {
        support_open: HostIoOpenOps<'_, Self>;
        support_close: HostIoCloseOps<'_, Self>;
        support_pread: HostIoPreadOps<'_, Self>;
        support_fstat: HostIoFstatOps<'_, Self>;
    }
}

impl HostIoOpen for Guest {
    fn open(
        &mut self,
        path: &[u8],
        flags: HostIoOpenFlags,
        _: HostIoOpenMode,
    ) -> HostIoResult<u32, Self> {
        if flags.intersects(HostIoOpenFlags::O_WRONLY | HostIoOpenFlags::O_RDWR) {
            return Err(HostIoError::Errno(HostIoErrno::EROFS));
        }
        let file = self.open_for_reading(path).map_err(|errno| match errno {
            Errno::EACCES => HostIoError::Errno(HostIoErrno::EACCES),
            _ => HostIoError::Errno(HostIoErrno::ENOENT),
        })?;
        let number = file.as_raw_fd() as u32;
        self.files.insert(number, file);
        Ok(number)
    }
}

impl HostIoClose for Guest {
    fn close(&mut self, number: u32) -> HostIoResult<(), Self> {
        self.files.remove(&number).map(drop).ok_or(HostIoError::Errno(HostIoErrno::EBADF))
    }
}

impl HostIoPread for Guest {
    fn pread(
        &mut self,
        number: u32,
        length: usize,
        offset: u64,
        out: &mut [u8],
    ) -> HostIoResult<usize, Self> {
        let length = length.min(out.len());
        Ok(self.file(number)?.read_at(&mut out[..length], offset)?)
    }
}

impl HostIoFstat for Guest {
    fn fstat(&mut self, number: u32) -> HostIoResult<HostIoStat, Self> {
        let fd = Fd(self.file(number)?.as_raw_fd());
        let status = status::fstat(fd).map_err(io::Error::other)?;
        let [st_atime, st_mtime, st_ctime] = status.times.map(|[seconds, _]| seconds as u32);
        Ok(HostIoStat {
            st_dev: status.dev as u32,
            st_ino: status.ino as u32,
            st_mode: HostIoOpenMode::from_bits_truncate(status.mode),
            st_nlink: status.nlink,
            st_uid: status.uid,
            st_gid: status.gid,
            st_rdev: status.rdev as u32,
            st_size: status.size as u64,
            st_blksize: status.blksize as u64,
            st_blocks: status.blocks as u64,
            st_atime,
            st_mtime,
            st_ctime,
        })
    }
}
