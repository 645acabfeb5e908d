//! The README's grid and the known-issues page. They are made from committed files alone, so any
//! host gives the same bytes without running a test.

mod drift;
mod grid;
mod known_issues;

pub use drift::{Stale, stale};
