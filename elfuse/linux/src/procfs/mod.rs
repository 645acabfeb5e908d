//! Makes `/proc` describe the guest.
//!
//! It is the host's `/proc`, and the loader has told the host where the guest's arguments,
//! environment and auxiliary vector are, so most entries are right as they stand. The rest are
//! rewritten from the host's text, which works for other guests' processes as well as for this one.

mod entry;
mod links;
mod machine;
mod maps;
mod memory;
mod snapshot;
mod status;
mod usage;
mod watched;

pub(crate) use entry::Link;
pub(crate) use links::{link_text, may_name_program, program_of};
pub(crate) use maps::forget_unmapped;
pub(crate) use memory::around_write;
pub(crate) use snapshot::{after_open, before_read, original};
