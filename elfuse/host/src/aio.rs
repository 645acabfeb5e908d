//! Linux's native asynchronous I/O.

use std::ops::Range;

use elfuse_abi::event::{AioRequest, MaskArgument};
use elfuse_abi::file::{IOV_MAX, IoVec};
use elfuse_abi::signal::SignalSet;
use elfuse_abi::time::Timespec;
use elfuse_abi::{Errno, PAGE_SIZE, SysResult};

use crate::call::host_calls;
use crate::fs::event::indirect;
use crate::fs::numbers as libc;
use crate::{Addr, Ptr};

// A context is named by the address of its ring.
host_calls! {
    fn io_setup(events: u32, ring: &mut u64) = plain SYS_io_setup;
    fn destroy_anywhere(ring: u64) = plain SYS_io_destroy;
    fn move_ring(from: u64, length: u64, to: Addr)
        = plain SYS_mremap(from, length, length, libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED, to);
    pub fn destroy(ring: Addr) = plain SYS_io_destroy;
    fn io_submit(ring: Addr, count: i64, requests: Ptr<Ptr<AioRequest>>) = plain SYS_io_submit;
    pub fn cancel(ring: Addr, request: Addr, result: Addr) = plain SYS_io_cancel;
    fn io_pgetevents(
        ring: Addr, least: i64, most: i64, events: Addr, timeout: Ptr<Timespec>, mask: &MaskArgument,
    ) = blocking SYS_io_pgetevents;
}

pub fn wait(
    ring: Addr,
    least: i64,
    most: i64,
    events: Addr,
    timeout: Ptr<Timespec>,
    mask: Option<&SignalSet>,
) -> SysResult {
    io_pgetevents(ring, least, most, events, timeout, &indirect(mask))
}

/// Makes a context. The host maps its ring among the emulator's addresses, but guests read the ring
/// directly, so it is moved to the pages that `reserve` finds for that many bytes.
pub fn setup(
    events: u32,
    reserve: impl FnOnce(u64) -> SysResult<Range<u64>>,
) -> SysResult<Range<u64>> {
    /// Of the ring's header, and of each event after it.
    const SLOT_SIZE: u64 = 32;

    let mut ring = 0;
    io_setup(events, &mut ring)?;
    #[expect(unsafe_code, reason = "reads the ring's header")]
    // SAFETY: the kernel has just mapped the ring, whose second word is its number of events.
    let slots = unsafe { (ring as *const u32).add(1).read_volatile() };
    let length = ((u64::from(slots) + 1) * SLOT_SIZE).next_multiple_of(PAGE_SIZE);
    reserve(length)
        .and_then(|pages| move_ring(ring, length, Addr::new(pages.start)).and(Ok(pages)))
        .inspect_err(|_| _ = destroy_anywhere(ring))
}

/// Events name requests by address, so the host must be given the guest's own. It is given those
/// that come before the first to point at the emulator.
pub fn submit(ring: Addr, count: i64, requests: Ptr<Ptr<AioRequest>>) -> SysResult {
    let is_sound = |index: i64| is_sound(requests.at(index as usize)).unwrap_or(false);
    match (0..count).find(|&index| !is_sound(index)) {
        None => io_submit(ring, count, requests),
        Some(0) => io_submit(ring, 0, requests).and(Err(Errno::EFAULT)),
        Some(sound) => io_submit(ring, sound, requests),
    }
}

fn is_sound(request: Ptr<Ptr<AioRequest>>) -> SysResult<bool> {
    let is_guests = |address| Addr::new(address).for_host() == address;
    let AioRequest { operation, buffer, length, .. } = request.read()?.read()?;
    Ok(match operation {
        AioRequest::READ | AioRequest::WRITE => is_guests(buffer),
        AioRequest::READ_VECTOR | AioRequest::WRITE_VECTOR if length <= IOV_MAX as u64 => {
            let segments = Ptr::<IoVec>::new(buffer).read_vec(length as usize)?;
            segments.iter().all(|segment| is_guests(segment.base))
        }
        AioRequest::READ_VECTOR | AioRequest::WRITE_VECTOR => length <= u32::MAX.into(),
        _ => true,
    })
}
