//! Processes and threads.

mod calls;
mod clone;
mod exec;
mod startup;
mod thread;
mod trace;

pub use calls::*;
pub use clone::*;
pub use exec::*;
pub use startup::*;
pub use thread::*;
pub use trace::*;

pub use crate::arch::NATIVE_ELF_MACHINE;
