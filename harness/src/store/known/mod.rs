//! `known-issues/*.yaml`: expected differences, skips and quarantines.

mod edit;
mod outline;
mod rules;
mod schema;

pub use edit::Edits;
pub use outline::{Outline, Step};
pub use rules::{KnownIssues, KnownRow, Place, Rules, Sheet};
pub use schema::{Issue, Quarantine, Row, Scope, Skip};
