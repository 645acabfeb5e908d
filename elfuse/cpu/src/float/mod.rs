//! Arm floating point in software, exact in every bit and flag.
//!
//! This is the reference that native code must agree with. Numbers are passed as their bit
//! patterns in a `u64`. An operation unpacks them, computes an unrounded result and rounds once.

mod arithmetic;
mod compare;
mod convert;
mod environment;
mod estimate;
mod format;
mod real;
#[cfg(test)]
mod tests;
mod unit;

pub use convert::Fixed;
pub use environment::{Environment, Rounding};
pub use estimate::{unsigned_reciprocal_estimate, unsigned_root_estimate};
pub use format::Format;
pub use unit::Unit;
