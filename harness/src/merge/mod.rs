//! Brings together results that were made apart: on several shards, or on several hosts.

pub mod ci;
pub mod inputs;
mod join;

pub use join::join;
