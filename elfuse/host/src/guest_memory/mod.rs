//! Fault-safe access to guest memory.
//!
//! A guest address is a host address below [`ADDRESS_LIMIT`]. The emulator keeps nothing of its own
//! there, so no access made here can touch Rust's memory. An access that faults returns a
//! [`MemoryFault`], provided that the SIGSEGV and SIGBUS handlers call [`HostFault::recover_access`].

mod access;
mod fault;
mod routines;

pub use access::*;
pub use fault::{FaultCause, HostFault, MemoryFault};
