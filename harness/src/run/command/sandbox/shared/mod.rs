//! The enclosure of a host without namespaces: a scratch folder, and a hunt for descendants.

mod enclosure;
mod mirror;
mod scratch;

pub use enclosure::Shared;
pub use scratch::Scratch;
