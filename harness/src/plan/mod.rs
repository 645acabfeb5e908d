//! Which tests a run holds, and the job that each one becomes.

mod prepare;
mod resume;
mod select;
mod shard;

pub use prepare::{Prepared, Preparer};
pub use select::{NothingSelected, Plan, Planned, Selection};
