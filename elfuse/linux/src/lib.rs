//! The Linux personality: loader, system calls, signals and `/proc`.

pub mod fs;
mod identity;
mod ipc;
mod process;
mod procfs;
mod socket;
pub mod syscall;
mod system;
mod task;

pub use identity::Identity;
pub use task::Task;
