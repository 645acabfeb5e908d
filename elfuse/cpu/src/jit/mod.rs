//! The back end that translates hot guest code to x86-64. `docs/cpu.md` explains the design.
//!
//! `recorder` turns instructions into `ir`; `region` gathers the blocks worth translating together;
//! `flow`, `liveness` and `allocation` analyse them; `x64` emits code; `cache` keeps it; and
//! `dispatcher` runs it.

mod allocation;
mod cache;
mod dispatcher;
mod faults;
mod flow;
mod ir;
mod liveness;
mod mapping;
mod profile;
mod recorder;
mod region;
mod sum;
mod thread;
mod vector_peepholes;
mod x64;

pub use dispatcher::Jit;
pub use faults::recover;
#[cfg(test)]
pub use {dispatcher::Settings, profile::Thresholds, x64::Features};
