//! Moving data through descriptors.

use elfuse_abi::file::{IoVec, RWF_KNOWN};
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::fs::{Segments, io as host};
use elfuse_host::{Addr, Ptr};

use crate::{Task, procfs};

crate::syscall::syscalls! {
    46 ftruncate => host::ftruncate;
    47 fallocate => host::fallocate;
    61 getdents64 => host::getdents;
    62 lseek => host::lseek;
    63 read => read;
    64 write => write;
    65 readv => readv;
    66 writev => writev;
    67 pread64 => pread;
    68 pwrite64 => pwrite;
    69 preadv => preadv;
    70 pwritev => pwritev;
    71 sendfile => host::sendfile;
    75 vmsplice => vmsplice;
    76 splice => host::splice;
    77 tee => host::tee;
    81 sync => host::sync;
    82 fsync => host::fsync;
    83 fdatasync => host::fdatasync;
    84 sync_file_range => host::sync_file_range;
    213 readahead => host::readahead;
    223 fadvise64 => host::fadvise;
    267 syncfs => host::syncfs;
    285 copy_file_range => host::copy_file_range;
    286 preadv2 => preadv2;
    287 pwritev2 => pwritev2;
    425 io_uring_setup, absent "the kernel takes requests straight from shared memory, where their pointers, paths and flags cannot be translated";
    426 io_uring_enter, absent "see io_uring_setup";
    427 io_uring_register, absent "see io_uring_setup";
    451 cachestat => host::cachestat;
}

/// As an offset: the file's own position.
const CURRENT: i64 = -1;

type Vector = Ptr<IoVec>;

fn read(task: &mut Task, fd: Fd, buffer: Addr, length: usize) -> SysResult {
    procfs::before_read(task, fd, None)?;
    host::read(fd, buffer, length)
}

fn pread(task: &mut Task, fd: Fd, buffer: Addr, length: usize, offset: i64) -> SysResult {
    procfs::before_read(task, fd, Some(offset))?;
    host::pread(fd, buffer, length, offset)
}

fn write(task: &mut Task, fd: Fd, buffer: Addr, length: usize) -> SysResult {
    procfs::around_write(task, fd, None, || host::write(fd, buffer, length))
}

fn pwrite(task: &mut Task, fd: Fd, buffer: Addr, length: usize, offset: i64) -> SysResult {
    procfs::around_write(task, fd, Some(offset), || host::pwrite(fd, buffer, length, offset))
}

fn readv(task: &mut Task, fd: Fd, vector: Vector, count: usize) -> SysResult {
    preadv2(task, fd, vector, count, CURRENT, 0, 0)
}

fn writev(task: &mut Task, fd: Fd, vector: Vector, count: usize) -> SysResult {
    pwritev2(task, fd, vector, count, CURRENT, 0, 0)
}

fn preadv(task: &mut Task, fd: Fd, vector: Vector, count: usize, offset: i64) -> SysResult {
    Errno::EINVAL.when(offset < 0)?;
    preadv2(task, fd, vector, count, offset, 0, 0)
}

fn pwritev(task: &mut Task, fd: Fd, vector: Vector, count: usize, offset: i64) -> SysResult {
    Errno::EINVAL.when(offset < 0)?;
    pwritev2(task, fd, vector, count, offset, 0, 0)
}

fn preadv2(
    task: &mut Task,
    fd: Fd,
    vector: Vector,
    count: usize,
    offset: i64,
    _high_half_on_32_bits: u64,
    flags: u32,
) -> SysResult {
    procfs::before_read(task, fd, (offset != CURRENT).then_some(offset))?;
    host::read_segments(fd, &segments(vector, count), offset, hide_newer(flags))
}

fn pwritev2(
    task: &mut Task,
    fd: Fd,
    vector: Vector,
    count: usize,
    offset: i64,
    _high_half_on_32_bits: u64,
    flags: u32,
) -> SysResult {
    procfs::around_write(task, fd, (offset != CURRENT).then_some(offset), || {
        host::write_segments(fd, &segments(vector, count), offset, hide_newer(flags))
    })
}

fn vmsplice(pipe: Fd, vector: Vector, count: usize, flags: u32) -> SysResult {
    host::vmsplice(pipe, &segments(vector, count), flags)
}

/// The kernel looks only at the low half of the count.
fn segments(vector: Vector, count: usize) -> Segments {
    Segments::read(vector, count as u32 as usize)
}

/// Turns flags that a later kernel might accept into one that none does.
fn hide_newer(flags: u32) -> u32 {
    if flags & !RWF_KNOWN == 0 { flags } else { flags | 1 << 31 }
}
