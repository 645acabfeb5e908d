//! The AArch64 Linux ABI: numbers, flags and struct layouts. No I/O.

pub mod elf;
mod errno;
pub mod event;
pub mod file;
pub mod identity;
pub mod ipc;
pub mod memory;
pub mod process;
pub mod signal;
pub mod signal_frame;
pub mod socket;
pub mod system;
pub mod time;
mod types;

pub use errno::{Errno, SysResult};
pub use types::{Fd, PAGE_SIZE, PATH_MAX, Pid};
