//! What the guest is told about the system that it runs on.

use zerocopy::{FromBytes, Immutable, IntoBytes};

pub const SYSTEM_NAME: &str = "Linux";
pub const RELEASE: &str = "6.12.0";
/// The release under the `UNAME26` personality.
pub const RELEASE_AS_2_6: &str = "2.6.72";
pub const VERSION: &str = "#1 SMP PREEMPT_DYNAMIC elfuse";
pub const MACHINE: &str = "aarch64";

/// The version of Landlock's interface in this release.
pub const LANDLOCK_VERSION: u64 = 6;

pub type NameField = [u8; 65];

/// `struct new_utsname`.
#[derive(Clone, Copy, Debug, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct UtsName {
    pub system: NameField,
    pub node: NameField,
    pub release: NameField,
    pub version: NameField,
    pub machine: NameField,
    pub domain: NameField,
}
