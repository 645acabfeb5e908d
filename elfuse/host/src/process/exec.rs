//! Replacing this process's program.

#![expect(unsafe_code, reason = "asks the C library about this process")]

use std::ffi::{CStr, CString};
use std::fs::File;
use std::ops::Range;
use std::os::fd::{AsRawFd, FromRawFd};

use elfuse_abi::{Errno, Fd, SysResult};

use crate::Addr;
use crate::call::host_calls;
use crate::fs::procfs;

/// A null-terminated array of C strings.
pub struct StringArray {
    _strings: Vec<CString>,
    addresses: Vec<usize>,
}

impl FromIterator<CString> for StringArray {
    fn from_iter<Strings: IntoIterator<Item = CString>>(strings: Strings) -> Self {
        let strings = Vec::from_iter(strings);
        let addresses = strings.iter().map(|string| string.as_ptr() as usize).chain([0]).collect();
        Self { _strings: strings, addresses }
    }
}

host_calls! {
    pub fn execveat(directory: Fd, path: &CStr, argv: &StringArray, envp: &StringArray, flags: u32)
        = blocking SYS_execveat(directory, path, &argv.addresses[..], &envp.addresses[..], flags);
    fn execveat_without_arguments(directory: Fd, path: &CStr, flags: u32)
        = plain SYS_execveat(directory, path, Addr::new(u64::MAX), 0, flags);
    fn openat(directory: Fd, path: &CStr, flags: i32) = blocking SYS_openat;
    fn faccessat2(directory: Fd, path: &CStr, mode: i32, flags: u32) = plain SYS_faccessat2;
    fn set_descriptor_flags(fd: Fd, flags: i32) = plain SYS_fcntl(fd, libc::F_SETFD, flags);
    fn descriptor_flags(fd: Fd) = plain SYS_fcntl(fd, libc::F_GETFD);
    fn set_memory_map(map: &MemoryMap)
        = plain SYS_prctl(libc::PR_SET_MM, libc::PR_SET_MM_MAP, map, size_of::<MemoryMap>(), 0);
}

/// Opens a file for reading if the host kernel would let this process execute it. `flags` are
/// those of `execveat`.
pub fn open_executable(directory: Fd, path: &CStr, flags: u32) -> SysResult<File> {
    // From Linux 6.8 the kernel makes all its checks of the file before it reads the arguments.
    match execveat_without_arguments(directory, path, flags) {
        Err(Errno::EFAULT) | Ok(_) => {}
        Err(refusal) => return Err(refusal),
    }
    faccessat2(directory, path, libc::X_OK, flags | libc::AT_EACCESS as u32)?;
    let mut open_flags = libc::O_RDONLY | libc::O_CLOEXEC | libc::O_NONBLOCK | libc::O_NOCTTY;
    let fd = if path.is_empty() {
        let link = CString::new(procfs::descriptor_link(directory)).expect("has no NUL");
        openat(Fd::CWD, &link, open_flags)?
    } else {
        if flags & libc::AT_SYMLINK_NOFOLLOW as u32 != 0 {
            open_flags |= libc::O_NOFOLLOW;
        }
        openat(directory, path, open_flags)?
    };
    let file = adopt(Fd(fd as i32))?;
    Errno::EACCES.when(!file.metadata()?.is_file())?;
    Ok(file)
}

/// A path by which the emulator can exec itself. `/proc/self` is empty once the first thread has gone.
pub fn own_executable() -> CString {
    let link = c"/proc/thread-self/exe";
    if faccessat2(Fd::CWD, link, libc::F_OK, 0).is_ok() {
        return link.to_owned();
    }
    // SAFETY: the kernel always passes this entry, and it points at a string on the first stack.
    unsafe { CStr::from_ptr(libc::getauxval(libc::AT_EXECFN) as *const _) }.to_owned()
}

/// Takes over a descriptor that the program before this one left open for the purpose.
pub fn adopt(fd: Fd) -> SysResult<File> {
    descriptor_flags(fd)?;
    // SAFETY: the descriptor is open, and nothing else in the emulator owns it.
    Ok(unsafe { File::from_raw_fd(fd.0) })
}

pub fn keep_across_exec(file: &File) -> SysResult {
    set_descriptor_flags(Fd(file.as_raw_fd()), 0)
}

pub fn closes_on_exec(fd: Fd) -> bool {
    descriptor_flags(fd).is_ok_and(|flags| flags & libc::FD_CLOEXEC as u64 != 0)
}

/// Where a guest program lies in memory.
#[derive(Clone, Debug, Default)]
pub struct ProgramLayout {
    pub code: Range<u64>,
    pub data: Range<u64>,
    pub stack_start: u64,
    pub arguments: Range<u64>,
    pub environment: Range<u64>,
    pub auxv: Vec<u64>,
}

/// `struct prctl_mm_map`.
#[repr(C)]
struct MemoryMap {
    addresses: [u64; 11],
    auxv: *const u64,
    auxv_size: u32,
    exe_fd: i32,
}

/// Makes the host's `/proc/PID` describe the guest. Needs a kernel with checkpoint and restore.
pub fn publish_layout(layout: &ProgramLayout) -> SysResult {
    let ProgramLayout { code, data, stack_start, arguments, environment, auxv } = layout;
    // The host's break stays the emulator's: its allocator depends on it.
    // SAFETY: an increment of zero only asks.
    let host_break = unsafe { libc::sbrk(0) } as u64;
    set_memory_map(&MemoryMap {
        addresses: [
            code.start,
            code.end,
            data.start,
            data.end,
            host_break,
            host_break,
            *stack_start,
            arguments.start,
            arguments.end,
            environment.start,
            environment.end,
        ],
        auxv: auxv.as_ptr(),
        auxv_size: size_of_val(&auxv[..]) as u32,
        exe_fd: -1,
    })
}
