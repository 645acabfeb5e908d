//! `known-issues/*.yaml`: expected differences, skips and quarantines.

mod outline;
mod rules;
mod schema;

pub use outline::{Outline, Step};
pub use rules::{KnownIssues, KnownRow, Rules, Sheet};
pub use schema::{Issue, Quarantine, Row, Scope, Skip};
