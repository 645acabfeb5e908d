//! Host instructions for vector operations.

mod lower;

pub use lower::lower;
