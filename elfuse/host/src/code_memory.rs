//! Memory for generated machine code.
#![expect(unsafe_code, reason = "maps and writes executable memory")]

use std::io;
use std::ops::Range;

/// A private mapping that can be written and run. Pages cost nothing until they are written, and a
/// forked child gets its own copy.
#[derive(Debug)]
pub struct CodeMemory {
    addresses: Range<usize>,
}

impl CodeMemory {
    pub fn new(length: usize) -> io::Result<Self> {
        let protection = libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: a new mapping at an address of the kernel's choice replaces nothing.
        let start = unsafe { libc::mmap(std::ptr::null_mut(), length, protection, flags, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        Ok(Self { addresses: start as usize..start as usize + length })
    }

    /// Takes a whole number of pages off the end.
    pub fn split_off(&mut self, length: usize) -> Self {
        assert!(length < self.addresses.len());
        self.addresses.end -= length;
        Self { addresses: self.addresses.end..self.addresses.end + length }
    }

    #[inline]
    pub fn addresses(&self) -> Range<usize> {
        self.addresses.clone()
    }

    /// Only advice, which the host may ignore. The range must start on a page boundary.
    #[cfg(target_os = "linux")]
    pub fn prefer_huge_pages(&self, range: Range<usize>) {
        // SAFETY: this advice changes no memory's contents.
        unsafe { libc::madvise(range.start as *mut _, range.len(), libc::MADV_HUGEPAGE) };
    }

    /// Writes code that no thread is running.
    pub fn write(&mut self, address: usize, code: &[u8]) {
        assert!(self.addresses.start <= address && address + code.len() <= self.addresses.end);
        // SAFETY: the range lies in the mapping, to which there are no references.
        unsafe { std::ptr::copy_nonoverlapping(code.as_ptr(), address as *mut u8, code.len()) }
    }

    /// Replaces four bytes that other threads may be running, in one step. They must not cross a
    /// multiple of sixteen bytes, which is the least that a processor fetches at once. Returns what they were.
    pub fn patch(&mut self, address: usize, value: u32) -> u32 {
        assert!(self.addresses.contains(&address) && address % 16 <= 12);
        /// Has no alignment, yet is stored by a single instruction.
        #[repr(C, packed)]
        struct Unaligned(u32);
        // SAFETY: the four bytes lie in the mapping, to which there are no references.
        unsafe {
            let previous = (address as *const u32).read_unaligned();
            (address as *mut Unaligned).write_volatile(Unaligned(value));
            previous
        }
    }
}

impl Drop for CodeMemory {
    fn drop(&mut self) {
        // SAFETY: the mapping is this value's own.
        unsafe { libc::munmap(self.addresses.start as *mut _, self.addresses.len()) };
    }
}
