//! Turns the guest's paths into the host's.
//!
//! Most paths mean the same to both, and go to the host untouched. Two things make them differ: a
//! sysroot, and `/proc/PID/exe`, which on the host leads to the emulator.

mod resolve;
mod root;
mod walk;

pub use resolve::{HostPath, resolve_exec};
pub(crate) use resolve::{Lookup, redirect, resolve};
pub(crate) use root::Root;
pub use root::{set_sysroot, sysroot};
pub(crate) use walk::Last;
