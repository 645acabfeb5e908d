//! `harness status`, `merge` and `ci-jobs`, as a user runs them.

mod cells;
mod docs;
mod merge;
mod sample;
mod sandbox;
