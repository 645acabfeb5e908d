//! The system call table, and the way from a guest's `svc` to a handler.

mod argument;
mod row;
mod table;

pub(crate) use argument::{Argument, Kind};
pub(crate) use row::{Handler, syscalls};
pub use row::{Row, Support};
pub use table::{lookup, rows};
