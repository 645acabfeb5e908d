//! The files that outlive a run. Each carries a format version.

pub mod baseline;
pub mod file;
pub mod journal;
pub mod known;
pub mod recording;
pub mod results;
