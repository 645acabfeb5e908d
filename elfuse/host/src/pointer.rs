//! Typed pointers into the guest's memory.

use std::ffi::CString;
use std::fmt;
use std::marker::PhantomData;

use elfuse_abi::{Errno, PAGE_SIZE, PATH_MAX, SysResult};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::call::host_calls;
use crate::guest_memory::{self, ADDRESS_LIMIT};
use crate::signal::FAULTS_ARE_BLOCKED;

/// An address that no host kernel accepts from a process.
const ALWAYS_FAULTS: u64 = 0xffff_8000_0000_0000;

/// An address that the guest supplied. Any value is safe to use: a bad one gives `EFAULT`.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(transparent)]
pub struct Ptr<T>(u64, PhantomData<fn() -> T>);

/// A pointer to bytes, or to something that only the host kernel looks at.
pub type Addr = Ptr<u8>;

impl<T> Ptr<T> {
    pub const NULL: Self = Self::new(0);
    /// For making the host report `EFAULT` at the moment when it would look.
    pub const FAULTING: Self = Self::new(ALWAYS_FAULTS);

    pub const fn new(address: u64) -> Self {
        Self(address, PhantomData)
    }

    pub const fn address(self) -> u64 {
        self.0
    }

    pub const fn is_null(self) -> bool {
        self.0 == 0
    }

    pub const fn cast<U>(self) -> Ptr<U> {
        Ptr::new(self.0)
    }

    /// The address as calls that ignore tags see it. Only a user address has one.
    pub const fn untagged(self) -> u64 {
        self.0 & guest_memory::untagged(self.0)
    }

    /// The pointer `count` elements further on. On overflow it is one that faults.
    pub const fn at(self, count: usize) -> Self {
        Self::new(self.0.saturating_add((count as u64).saturating_mul(size_of::<T>() as u64)))
    }

    /// The value to give the host kernel. An address that is not the guest's becomes one that
    /// faults, which keeps the kernel's order of errors. The length needs no check, because the
    /// kernel copies upward and terabytes of unmapped space follow the guest's last page.
    pub const fn for_host(self) -> u64 {
        if self.0 < ADDRESS_LIMIT { self.0 } else { ALWAYS_FAULTS | (self.0 % PAGE_SIZE) }
    }
}

impl<T: FromBytes + IntoBytes> Ptr<T> {
    pub fn read(self) -> SysResult<T> {
        let mut value = T::new_zeroed();
        self.read_into(std::slice::from_mut(&mut value))?;
        Ok(value)
    }

    /// Reads the value unless the pointer is null.
    pub fn read_optional(self) -> SysResult<Option<T>> {
        if self.is_null() { Ok(None) } else { self.read().map(Some) }
    }

    pub fn read_into(self, values: &mut [T]) -> SysResult<()> {
        check_if_faults_are_fatal(self.cast(), size_of_val(values), libc::MADV_POPULATE_READ)?;
        guest_memory::read(self.for_host(), values.as_mut_bytes()).map_err(|_| Errno::EFAULT)
    }

    /// The caller bounds `count`.
    pub fn read_vec(self, count: usize) -> SysResult<Vec<T>> {
        let mut values: Vec<T> = std::iter::repeat_with(T::new_zeroed).take(count).collect();
        self.read_into(&mut values)?;
        Ok(values)
    }
}

impl<T: IntoBytes + Immutable> Ptr<T> {
    pub fn write(self, value: &T) -> SysResult<()> {
        self.write_slice(std::slice::from_ref(value))
    }

    /// Writes the value unless the pointer is null.
    pub fn write_optional(self, value: &T) -> SysResult<()> {
        if self.is_null() { Ok(()) } else { self.write(value) }
    }

    pub fn write_slice(self, values: &[T]) -> SysResult<()> {
        check_if_faults_are_fatal(self.cast(), size_of_val(values), libc::MADV_POPULATE_WRITE)?;
        guest_memory::write(self.for_host(), values.as_bytes()).map_err(|_| Errno::EFAULT)
    }
}

host_calls! {
    /// Fails whatever happens, but first has the kernel read a word, which makes a stack grow.
    fn touch(word: Addr) = plain SYS_rt_sigprocmask(-1, word, 0, size_of::<u64>());
    fn populate(start: Addr, length: usize, advice: i32) = plain SYS_madvise;
}

/// While a `SIGSEGV` or `SIGBUS` that was sent waits behind the guest's mask, the host's mask
/// blocks it too. A fault could not be caught then, so the kernel is asked first.
#[inline]
fn check_if_faults_are_fatal(start: Addr, length: usize, advice: i32) -> SysResult<()> {
    if length == 0 || !FAULTS_ARE_BLOCKED.get() {
        return Ok(());
    }
    let offset = start.address() % PAGE_SIZE;
    let page = Addr::new(start.address() - offset);
    let _ = touch(page);
    populate(page, length + offset as usize, advice).map(drop).or(Err(Errno::EFAULT))
}

impl<T> Clone for Ptr<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ptr<T> {}

impl<T> fmt::Debug for Ptr<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}

/// A pointer to a NUL-terminated string in the guest's memory.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable)]
#[repr(transparent)]
pub struct StrPtr(pub Addr);

impl StrPtr {
    pub const fn new(address: u64) -> Self {
        Self(Addr::new(address))
    }

    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// Reads up to the terminator, which is left out, or `limit` bytes if that comes first.
    pub fn read_truncated(self, limit: usize) -> SysResult<Vec<u8>> {
        const CHUNK: usize = 256;
        let mut text = Vec::new();
        let mut buffer = [0; CHUNK];
        while text.len() < limit {
            let next = self.0.at(text.len());
            // An aligned chunk never reaches into a page that the string does not.
            let length = (CHUNK - next.address() as usize % CHUNK).min(limit - text.len());
            let chunk = &mut buffer[..length];
            next.read_into(chunk)?;
            let end = chunk.iter().position(|&byte| byte == 0);
            text.extend_from_slice(&chunk[..end.unwrap_or(length)]);
            if end.is_some() {
                break;
            }
        }
        Ok(text)
    }

    /// Reads a string that fits `limit` bytes with its terminator, or fails with `too_long`.
    pub fn read(self, limit: usize, too_long: Errno) -> SysResult<CString> {
        let text = self.read_truncated(limit)?;
        too_long.when(text.len() == limit)?;
        Ok(CString::new(text).expect("reading stops at the first NUL"))
    }

    pub fn read_path(self) -> SysResult<CString> {
        self.read(PATH_MAX, Errno::ENAMETOOLONG)
    }
}
