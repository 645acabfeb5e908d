//! Finds the first system call in which a subject differs from Linux.
//!
//! Both sides are traced, each log is read into a [`Trace`], the two are aligned task by task, and
//! the differences are put into words.

mod account;
mod align;
mod arguments;
mod calls;
pub(crate) mod errno;
mod explainer;
mod qemu;
mod strace;
mod tasks;
mod trace;
mod tracer;

pub use account::{Account, Comparison};
pub use explainer::{Explainer, attach};
pub use trace::Trace;
