//! Runs jobs on a real kernel in a virtual machine.

pub use crate::fixtures::Image;
