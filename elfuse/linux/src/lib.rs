//! The Linux personality: loader, system calls, signals and `/proc`.

mod debug;
mod exec;
pub mod fs;
mod futex;
mod identity;
mod ipc;
mod memory;
mod process;
mod procfs;
mod run;
mod schedule;
mod seccomp;
mod signal;
mod socket;
mod start;
pub mod syscall;
mod system;
mod task;
mod time;
mod trace;
mod watchdog;

pub use debug::GdbOptions;
pub use exec::Translation;
pub use identity::Identity;
pub use start::{Invocation, StartError, resume_after_exec, start};
pub use task::{Settings, Task};
pub use trace::Trace;
