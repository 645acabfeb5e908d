//! Processes and threads: their birth, settings, limits and end.

mod calls;
mod clone;
mod control;
mod limits;

pub(crate) use calls::{ROWS, exit};
pub(crate) use control::has_no_new_privileges;
