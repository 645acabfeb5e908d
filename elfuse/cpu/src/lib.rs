//! The AArch64 CPU. Knows nothing of system calls.
//!
//! A [`Processor`] makes one [`Cpu`] for each guest thread. The meaning of each instruction is
//! written once, in `semantics`, against the primitives of `machine`.

mod api;
mod decode;
mod executable;
pub mod float;
mod identity;
mod interpreted_cpu;
mod interpreter;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod jit;
#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
#[path = "no_jit.rs"]
mod jit;
pub mod machine;
mod processor;
mod semantics;
#[cfg(all(test, target_os = "linux", target_arch = "x86_64"))]
mod tests;
pub mod vector;
mod watch;

pub use api::{Access, Cpu, Exit, Interrupt, Registers};
pub use float::Environment;
pub use identity::{CACHE_LINE_BYTES, FEATURES, HWCAP, HWCAP2, MIDR};
pub use processor::{Backend, Processor, recover_fault};
pub use watch::{Watched, Watcher, Watchpoint};
