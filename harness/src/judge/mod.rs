//! The rules of judgement, as pure functions.

mod baseline;
mod compare;
mod repeats;
mod verdict;

pub use baseline::{baseline_entry, hold_to_baseline};
pub use compare::{compare, flaw, mark_idle_cases, mark_uncompared, own_expectation, verdict};
pub use repeats::{excuse_by_retry, mark_varying, varying};
pub use verdict::Verdict;
