//! The Linux personality: loader, system calls, signals and `/proc`.

mod process;
pub mod syscall;
mod task;

pub use task::Task;
