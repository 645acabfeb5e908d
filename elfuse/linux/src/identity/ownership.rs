//! Who seems to own a file when the guest's identity is a pretence.
//!
//! The real user's files seem to belong to whoever the guest started as. A `chown` to anyone else
//! is kept in an extended attribute, so that it lasts, and every process sees it.

use std::ffi::CStr;

use elfuse_abi::file::{S_IFDIR, S_IFMT, S_IFREG};
use elfuse_abi::identity::{CAP_CHOWN, UNCHANGED};
use elfuse_abi::{Errno, SysResult};
use elfuse_host::fs::{Location, attribute, status};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::Identity;
use super::shown::Pretence;

const ATTRIBUTE: &CStr = c"user.elfuse.owner.v1";
const OWNER_MAY_WRITE: u32 = 0o200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub(crate) struct Owner {
    pub user: u32,
    pub group: u32,
}

impl Owner {
    const NO_CHANGE: Self = Self { user: UNCHANGED, group: UNCHANGED };

    /// Each id that equals `from`'s becomes `to`'s.
    fn replace(self, from: Self, to: Self) -> Self {
        Self {
            user: if self.user == from.user { to.user } else { self.user },
            group: if self.group == from.group { to.group } else { self.group },
        }
    }
}

impl Identity {
    /// The owner to show for a file that the host says is `owner`'s.
    pub(crate) fn file_owner(&self, at: &Location, mode: u32, owner: Owner) -> Owner {
        self.0.as_ref().map_or(owner, |pretence| pretence.file_owner(at, mode, owner))
    }

    /// `on_host` changes the file's real owner.
    pub(crate) fn chown(
        &self,
        at: &Location,
        flags: u32,
        wanted: Owner,
        on_host: impl FnOnce(Owner) -> SysResult,
    ) -> SysResult {
        let Some(pretence) = &self.0 else { return on_host(wanted) };
        on_host(Owner::NO_CHANGE)?;
        let file = status::stat(at, flags)?;
        let old = pretence.file_owner(at, file.mode, Owner { user: file.uid, group: file.gid });
        let new = wanted.replace(Owner::NO_CHANGE, old);

        let credentials = &pretence.credentials;
        let stays_mine = old.user == credentials.user.files
            && new.user == old.user
            && (new.group == old.group || credentials.is_in_group(new.group));
        let allowed = wanted == Owner::NO_CHANGE || stays_mine || credentials.has(CAP_CHOWN);
        Errno::EPERM.when(!allowed || new != old && file.uid != pretence.real.user)?;
        if new != old && takes_attributes(file.mode) {
            record(&at.without_dir(), file.mode, new)?;
        }
        Ok(0)
    }
}

impl Pretence {
    fn file_owner(&self, at: &Location, mode: u32, owner: Owner) -> Owner {
        let mut recorded = owner;
        let is_recorded = owner.user == self.real.user
            && takes_attributes(mode)
            && attribute::load(&at.without_dir(), ATTRIBUTE, recorded.as_mut_bytes()).is_ok();
        if is_recorded { recorded } else { owner.replace(self.real, self.first) }
    }
}

/// Linux keeps users' attributes off links, devices, pipes and sockets.
fn takes_attributes(mode: u32) -> bool {
    matches!(mode & S_IFMT, S_IFREG | S_IFDIR)
}

fn record(path: &Location, mode: u32, owner: Owner) -> SysResult {
    let store = || attribute::store(path, ATTRIBUTE, owner.as_bytes());
    if mode & OWNER_MAY_WRITE != 0 {
        return store();
    }
    status::chmod(path, mode | OWNER_MAY_WRITE, 0)?;
    let stored = store();
    status::chmod(path, mode, 0).and(stored)
}
