//! What this process was started with.

#![expect(unsafe_code, reason = "reads the C library's view of the process")]

use std::ffi::{CStr, CString, c_char};

use crate::call::host_calls;
use crate::guest_memory::ADDRESS_LIMIT;

/// Defines the C `main` of a `#![no_main]` program to call `$run`, which returns the exit status.
///
/// Rust's own start-up would ignore `SIGPIPE` and open closed standard descriptors, and the guest
/// would inherit both.
#[macro_export]
macro_rules! entry_point {
    ($run:path) => {
        #[unsafe(export_name = "main")]
        extern "C" fn entry_point() -> std::ffi::c_int {
            $run()
        }
    };
}

unsafe extern "C" {
    static environ: *const *const c_char;
}

/// The environment, with the entries that `std::env` skips for having no `=`.
pub fn environment() -> Vec<CString> {
    // SAFETY: the array ends with a null pointer, and nothing in the emulator changes it.
    unsafe {
        let entries = (0..).map(|index| *environ.add(index)).take_while(|entry| !entry.is_null());
        entries.map(|entry| CStr::from_ptr(entry).to_owned()).collect()
    }
}

/// Whether the host has put the emulator's libraries and heap among the guest's addresses, as it
/// does when the stack limit is huge or the personality asks for the legacy layout.
pub fn overlaps_guest() -> bool {
    /// Room for the emulator's own mappings, which grow downward.
    const MARGIN: u64 = 1 << 44;
    // SAFETY: has no preconditions.
    let vdso = unsafe { libc::getauxval(libc::AT_SYSINFO_EHDR) };
    let library = (libc::getauxval as *const ()).addr() as u64;
    [vdso, library].iter().any(|address| (1..ADDRESS_LIMIT + MARGIN).contains(address))
}

host_calls! {
    pub fn fill_random(bytes: &mut [u8]) = plain SYS_getrandom(&mut *bytes, bytes.len(), 0);
}
