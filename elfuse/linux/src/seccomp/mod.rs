//! seccomp. The host would apply a filter to the emulator's calls, so filters run here.

mod bpf;
mod policy;

pub(crate) use policy::{Policy, SharedPolicy, seccomp, set_mode};
