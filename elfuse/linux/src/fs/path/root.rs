//! The host folder that the guest sees as `/`.

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;
use std::sync::OnceLock;

static SYSROOT: OnceLock<Root> = OnceLock::new();

#[derive(Debug)]
pub(crate) struct Root {
    /// Absolute, free of symbolic links, and without a final slash.
    path: Vec<u8>,
}

/// Has absolute paths looked up in `folder` before the host. Only the first call counts.
pub fn set_sysroot(folder: &Path) -> io::Result<()> {
    if let Some(root) = Root::new(folder)? {
        SYSROOT.get_or_init(|| root);
    }
    Ok(())
}

pub fn sysroot() -> Option<&'static Path> {
    Root::current().map(|root| Path::new(OsStr::from_bytes(&root.path)))
}

impl Root {
    /// The host's own root needs no translation, and gives `None`.
    pub(super) fn new(folder: &Path) -> io::Result<Option<Self>> {
        let path = folder.join("").canonicalize()?.into_os_string().into_vec();
        Ok((path != b"/").then_some(Self { path }))
    }

    pub(crate) fn current() -> Option<&'static Self> {
        SYSROOT.get()
    }

    pub(super) fn path(&self) -> &[u8] {
        &self.path
    }

    /// The guest's name for a host path that lies inside.
    pub(crate) fn strip<'a>(&self, host: &'a [u8]) -> Option<&'a [u8]> {
        match host.strip_prefix(self.path.as_slice())? {
            [] => Some(b"/"),
            inside @ [b'/', ..] => Some(inside),
            _ => None,
        }
    }
}
