//! Files, directories and descriptors.

pub(crate) mod aio;
pub(crate) mod attribute;
pub(crate) mod busy;
pub(crate) mod descriptor;
pub(crate) mod entry;
pub(crate) mod event;
pub(crate) mod io;
pub(crate) mod mount;
pub mod path;
pub(crate) mod status;
