//! Everything that differs between host systems.

mod arch;
mod call;
pub mod futex;
mod lock;
pub mod mapping;
mod pointer;
pub mod process;
pub mod schedule;
pub mod signal;
pub mod time;
mod userfault;

pub use lock::{Lock, LockGuard, with_all_locks_free};
pub use pointer::{Addr, Ptr, StrPtr};

pub mod aio;
pub mod code_memory;
pub mod counter;
pub mod debug;
pub mod fs;
pub mod guest_memory;
pub mod identity;
pub mod ipc;
pub mod keys;
pub mod socket;
pub mod system;
