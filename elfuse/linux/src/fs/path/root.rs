//! The host folder that the guest sees as `/`.

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::Task;

static SYSROOT: OnceLock<Root> = OnceLock::new();

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Root {
    /// Absolute, free of symbolic links, and without a final slash.
    path: Arc<[u8]>,
    /// Whether what is missing here is looked for on the host, as it is until a `chroot`.
    pub(super) overlays_host: bool,
}

/// Has absolute paths looked up in `folder` before the host. Only the first call counts.
pub fn set_sysroot(folder: &Path) -> io::Result<()> {
    if let Some(root) = Root::sysroot(folder)? {
        SYSROOT.get_or_init(|| root);
    }
    Ok(())
}

pub fn sysroot() -> Option<&'static Path> {
    SYSROOT.get().map(|root| Path::new(OsStr::from_bytes(&root.path)))
}

impl Task {
    /// The guest's root, unless it is the host's.
    pub(crate) fn root(&self) -> Option<Root> {
        self.process.chroot.lock().as_ref().or(SYSROOT.get()).cloned()
    }

    /// The guest's name for an absolute host path.
    pub(crate) fn guest_path<'a>(&self, host: &'a [u8]) -> &'a [u8] {
        self.root().and_then(|root| root.strip(host)).unwrap_or(host)
    }
}

impl Root {
    /// The host's own root needs no translation, and gives `None`.
    pub(super) fn sysroot(folder: &Path) -> io::Result<Option<Self>> {
        let path = folder.join("").canonicalize()?.into_os_string().into_vec();
        Ok((path != b"/").then(|| Self { path: path.into(), overlays_host: true }))
    }

    /// `place` is absolute and free of symbolic links.
    pub(crate) fn chroot(place: &[u8]) -> Self {
        Self { path: place.into(), overlays_host: false }
    }

    pub(crate) fn path(&self) -> &[u8] {
        &self.path
    }

    /// The guest's name for a host path that lies inside.
    pub(crate) fn strip<'a>(&self, host: &'a [u8]) -> Option<&'a [u8]> {
        match host.strip_prefix(self.path())? {
            [] => Some(b"/"),
            inside @ [b'/', ..] => Some(inside),
            _ => None,
        }
    }
}
