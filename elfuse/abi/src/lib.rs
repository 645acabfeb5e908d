//! The AArch64 Linux ABI: numbers, flags and struct layouts. No I/O.

mod errno;
pub mod signal;
pub mod time;
mod types;

pub use errno::{Errno, SysResult};
pub use types::{Fd, PAGE_SIZE, PATH_MAX, Pid};
