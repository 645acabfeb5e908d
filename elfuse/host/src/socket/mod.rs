//! Sockets.

mod calls;
mod options;
mod udp_lite;

pub use calls::*;
pub use options::{get_option, set_option};
