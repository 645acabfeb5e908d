//! Who the guest is.
//!
//! Normally that is whoever runs the emulator, and the host answers every call. Under `--user` or
//! `--fakeroot` the guest is shown credentials of its own, which change by the kernel's rules, while
//! the host goes on checking access with the real ones.

pub(crate) mod calls;
mod credentials;
mod ownership;
mod shown;

pub(crate) use credentials::Credentials;
pub(crate) use ownership::Owner;
pub use shown::Identity;
