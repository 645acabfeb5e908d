//! Moving data through descriptors.

use elfuse_abi::Fd;

use super::{Segments, numbers as libc};
use crate::call::host_calls;
use crate::{Addr, Ptr};

host_calls! {
    pub fn read(fd: Fd, buffer: Addr, length: usize) = blocking SYS_read;
    pub fn write(fd: Fd, buffer: Addr, length: usize) = blocking SYS_write;
    pub fn pread(fd: Fd, buffer: Addr, length: usize, offset: i64) = blocking SYS_pread64;
    pub fn pwrite(fd: Fd, buffer: Addr, length: usize, offset: i64) = blocking SYS_pwrite64;

    /// An offset of -1 means the file's own position.
    pub fn read_segments(fd: Fd, segments: &Segments, offset: i64, flags: u32)
        = blocking SYS_preadv2(fd, segments.array(), segments.count(), offset, 0, flags);
    /// An offset of -1 means the file's own position.
    pub fn write_segments(fd: Fd, segments: &Segments, offset: i64, flags: u32)
        = blocking SYS_pwritev2(fd, segments.array(), segments.count(), offset, 0, flags);

    pub fn lseek(fd: Fd, offset: i64, whence: u32) = plain SYS_lseek;
    pub fn getdents(fd: Fd, buffer: Addr, length: u32) = plain SYS_getdents64;

    pub fn sendfile(to: Fd, from: Fd, offset: Ptr<i64>, length: usize) = blocking SYS_sendfile;
    pub fn splice(
        from: Fd, from_offset: Ptr<i64>, to: Fd, to_offset: Ptr<i64>, length: usize, flags: u32,
    ) = blocking SYS_splice;
    pub fn copy_file_range(
        from: Fd, from_offset: Ptr<i64>, to: Fd, to_offset: Ptr<i64>, length: usize, flags: u32,
    ) = blocking SYS_copy_file_range;
    pub fn tee(from: Fd, to: Fd, length: usize, flags: u32) = blocking SYS_tee;
    pub fn vmsplice(pipe: Fd, segments: &Segments, flags: u32)
        = blocking SYS_vmsplice(pipe, segments.array(), segments.count(), flags);

    pub fn ftruncate(fd: Fd, length: i64) = plain SYS_ftruncate;
    pub fn fallocate(fd: Fd, mode: u32, offset: i64, length: i64) = blocking SYS_fallocate;
    pub fn fadvise(fd: Fd, offset: i64, length: i64, advice: i32) = plain SYS_fadvise64;
    pub fn readahead(fd: Fd, offset: i64, length: usize) = plain SYS_readahead;
    pub fn cachestat(fd: Fd, range: Addr, counts: Addr, flags: u32) = plain SYS_cachestat;

    pub fn sync() = plain SYS_sync;
    pub fn syncfs(fd: Fd) = plain SYS_syncfs;
    pub fn fsync(fd: Fd) = plain SYS_fsync;
    pub fn fdatasync(fd: Fd) = plain SYS_fdatasync;
    pub fn sync_file_range(fd: Fd, offset: i64, length: i64, flags: u32)
        = plain SYS_sync_file_range;
}
