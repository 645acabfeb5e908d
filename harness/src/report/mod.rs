//! Views of a run's results.

mod difference;
pub mod junit;
mod output;
pub mod tap;
pub mod terminal;

pub use difference::{describe, headline};
pub(crate) use output::say;
pub use output::{count, print};
