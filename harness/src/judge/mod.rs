//! The rules of judgement, as pure functions.

mod verdict;

pub use verdict::Verdict;
