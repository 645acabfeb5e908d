//! Readers of what outside test suites print. Each yields cases, and checks them against the
//! suite's own totals and exit status.

mod cases;
pub mod gtest;
mod lines;
pub mod ltp;
pub mod regrtest;
pub mod stress_ng;
pub mod tap;
#[cfg(test)]
mod tests;

pub use cases::{Cases, SKIPPED, Status};
