//! The files that outlive a run. Each carries a format version.

pub mod file;
pub mod journal;
pub mod results;
