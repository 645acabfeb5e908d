//! `--gdb`: a stub for GDB's remote protocol.
//!
//! One extra host thread serves the debugger, with descriptors that the guest cannot see. The
//! guest's threads run a loop of their own that reports to it through a shared `Session`, so
//! without the option the usual loop pays nothing.

mod breakpoints;
mod files;
mod protocol;
mod server;
mod session;
mod target;
mod thread;

pub use server::GdbOptions;
pub(crate) use server::listen;
