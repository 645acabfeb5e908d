//! Views of a run's results.

mod difference;
pub mod junit;
pub mod tap;
pub mod terminal;

pub use difference::{describe, headline};
