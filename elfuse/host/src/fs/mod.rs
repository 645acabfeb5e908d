//! Files, directories and descriptors. Flags and layouts at this interface are the guest's.

pub mod attribute;
pub mod descriptor;
pub mod entry;
pub mod event;
pub mod io;
pub mod ioctl;
pub(crate) mod layout;
mod location;
pub mod mount;
pub(crate) mod numbers;
pub mod procfs;
mod segments;
pub mod status;

pub use location::Location;
pub use segments::Segments;
