//! Finds differences that nobody wrote a test for, by generating sequences of system calls.
//!
//! Cases are generated from the descriptions and run on both sides by one guest interpreter. Those
//! that differ are grouped by symptom, and one of each group is shrunk and written out as a probe.

mod case;
mod cause;
mod descriptions;
mod generate;
mod interpreter;
mod probe;
mod search;
mod shrink;
mod symptom;

pub use cause::Cause;
pub use search::{Explorer, Finding, Findings};
