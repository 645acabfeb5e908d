//! Runs jobs on a real kernel in a virtual machine.
//!
//! The guest runs one program of ours, the agent in `qemu/agent`, which takes requests on a virtio
//! serial port. A machine is booted once and saved; every machine that runs jobs is a restored
//! copy, and is replaced as soon as a job leaves a trace in it.

mod channel;
mod clock;
mod disks;
mod initramfs;
mod kernel;
mod launcher;
mod machine;
mod options;
mod process;
mod programs;
mod protocol;
mod qemu;
mod runner;
mod snapshot;
mod system;
mod transcript;
mod translator;
mod vfkit;
mod wrapper;

pub use crate::fixtures::Image;
pub use options::{FileSystem, Hypervisor, Profile, Translator, VmOptions, Wrapper};
pub use runner::VmRunner;
