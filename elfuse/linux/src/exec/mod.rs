//! Running a program.
//!
//! `execve` finds and checks the files, then has the host exec the emulator again, which loads
//! them. The host kernel thereby does all else that an exec does: it ends the other threads, closes
//! descriptors, resets handlers and releases a vfork parent.

mod calls;
mod elf;
mod find;
mod handover;
mod load;
mod script;
mod set_aside;
mod stack;
mod translate;
mod vdso;

pub(crate) use calls::{Launch, execve, execveat};
pub(crate) use elf::{Elf, Refusal};
pub(crate) use find::{Command, Found, Image, find};
pub(crate) use handover::Handover;
pub(crate) use load::Program;
pub(crate) use set_aside::SetAside;
pub use translate::Translation;
