//! Copies, loads, stores and atomic updates.
#![expect(unsafe_code, reason = "calls the assembly routines that touch guest memory")]

use super::fault::{FaultCause, MemoryFault};
use super::routines;

/// The guest owns the addresses below this one; the emulator lives above.
pub const ADDRESS_LIMIT: u64 = 1 << 46;

/// The size of an access that no other thread can see half done, if it is aligned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Size {
    Byte,
    Half,
    Word,
    Double,
}

impl Size {
    #[inline]
    pub const fn bytes(self) -> u64 {
        1 << self as u32
    }

    #[inline]
    pub const fn bits(self) -> u32 {
        8 << self as u32
    }

    /// The largest unsigned value of this size.
    #[inline]
    pub const fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }
}

/// Drops the top byte, which AArch64 ignores in data addresses.
#[inline]
pub const fn untagged(address: u64) -> u64 {
    ((address << 8) as i64 >> 8) as u64
}

#[inline]
fn locate(address: u64, length: u64) -> Result<u64, MemoryFault> {
    let address = untagged(address);
    if address < ADDRESS_LIMIT && length <= ADDRESS_LIMIT - address {
        Ok(address)
    } else {
        Err(MemoryFault { address: address.max(ADDRESS_LIMIT), cause: FaultCause::Unmapped })
    }
}

#[inline]
fn locate_aligned(address: u64, length: u64) -> Result<u64, MemoryFault> {
    if !address.is_multiple_of(length) {
        return Err(MemoryFault { address: untagged(address), cause: FaultCause::Misaligned });
    }
    locate(address, length)
}

/// Fills `buffer` from guest memory.
#[inline]
pub fn read(address: u64, buffer: &mut [u8]) -> Result<(), MemoryFault> {
    if buffer.is_empty() {
        return Ok(());
    }
    let source = locate(address, buffer.len() as u64)?;
    // SAFETY: the source is guest memory and the destination is `buffer`.
    unsafe { routines::copy(buffer.as_mut_ptr(), source as *const u8, buffer.len()) }
        .into_result()
        .map(drop)
}

/// Copies `bytes` to guest memory. After a fault, some of those before it may have been written.
#[inline]
pub fn write(address: u64, bytes: &[u8]) -> Result<(), MemoryFault> {
    if bytes.is_empty() {
        return Ok(());
    }
    let destination = locate(address, bytes.len() as u64)?;
    // SAFETY: the source is `bytes` and the destination is guest memory.
    unsafe { routines::copy(destination as *mut u8, bytes.as_ptr(), bytes.len()) }
        .into_result()
        .map(drop)
}

/// Loads a zero-extended value.
#[inline]
pub fn load(address: u64, size: Size) -> Result<u64, MemoryFault> {
    let routine =
        [routines::load8, routines::load16, routines::load32, routines::load64][size as usize];
    // SAFETY: the address is the guest's.
    unsafe { routine(locate(address, size.bytes())?) }.into_result()
}

/// Stores the low `size` bytes of `value`.
#[inline]
pub fn store(address: u64, size: Size, value: u64) -> Result<(), MemoryFault> {
    let routine =
        [routines::store8, routines::store16, routines::store32, routines::store64][size as usize];
    // SAFETY: the address is the guest's.
    unsafe { routine(locate(address, size.bytes())?, value) }.into_result().map(drop)
}

/// Atomically stores `new` if memory holds `expected`. Returns what memory held.
pub fn compare_exchange(
    address: u64,
    size: Size,
    expected: u64,
    new: u64,
) -> Result<u64, MemoryFault> {
    let routine =
        [routines::swap8, routines::swap16, routines::swap32, routines::swap64][size as usize];
    // SAFETY: the address is the guest's.
    unsafe { routine(locate_aligned(address, size.bytes())?, expected & size.mask(), new) }
        .into_result()
}

/// [`compare_exchange`] on sixteen bytes.
pub fn compare_exchange_128(address: u64, expected: u128, new: u128) -> Result<u128, MemoryFault> {
    let mut operands = [expected, new];
    // SAFETY: the address is the guest's, and the routine writes only `operands[0]` besides.
    unsafe { routines::swap128(locate_aligned(address, 16)?, &mut operands) }.into_result()?;
    Ok(operands[0])
}

/// Atomically replaces a value with `change` of it. Returns the old value.
pub fn update(address: u64, size: Size, change: impl Fn(u64) -> u64) -> Result<u64, MemoryFault> {
    let mut old = 0;
    loop {
        match compare_exchange(address, size, old, change(old))? {
            seen if seen == old => return Ok(old),
            seen => old = seen,
        }
    }
}
