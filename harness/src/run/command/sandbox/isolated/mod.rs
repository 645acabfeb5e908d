//! The enclosure of a Linux host that allows namespaces. Its warden is their process 1.

mod enclosure;
mod kernel;
mod root;

pub use enclosure::{Isolated, leave_host};
