//! The ways into and out of the host kernel that need assembly.

mod doorway;
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
mod native;

pub(crate) use doorway::Doorway;
pub use native::*;
