//! A thread's credentials, and the kernel's rules for changing them.

use elfuse_abi::identity::*;
use elfuse_abi::{Errno, SysResult};

const ROOT: u32 = 0;

/// Users and groups change by the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    User,
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ids {
    pub real: u32,
    pub effective: u32,
    pub saved: u32,
    pub files: u32,
}

impl Ids {
    pub(super) fn all(id: u32) -> Self {
        Self { real: id, effective: id, saved: id, files: id }
    }

    fn holds(&self, id: u32) -> bool {
        [self.real, self.effective, self.saved].contains(&id)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Capabilities {
    pub effective: u64,
    pub permitted: u64,
    pub inheritable: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Credentials {
    pub user: Ids,
    pub group: Ids,
    /// Sorted.
    pub groups: Vec<u32>,
    pub capabilities: Capabilities,
}

impl Credentials {
    pub(super) fn new(user: u32, group: u32) -> Self {
        let (user, group) = (Ids::all(user), Ids::all(group));
        let mut new =
            Self { user, group, groups: Vec::new(), capabilities: Capabilities::default() };
        new.exec();
        new
    }

    pub(crate) fn has(&self, capability: u64) -> bool {
        self.capabilities.effective & capability != 0
    }

    pub(super) fn is_in_group(&self, group: u32) -> bool {
        group == self.group.files || self.groups.contains(&group)
    }

    pub(super) fn ids(&self, kind: Kind) -> Ids {
        match kind {
            Kind::User => self.user,
            Kind::Group => self.group,
        }
    }

    fn may_set_any(&self, kind: Kind) -> bool {
        self.has(if kind == Kind::User { CAP_SETUID } else { CAP_SETGID })
    }

    /// `setuid`.
    pub(super) fn set(&mut self, kind: Kind, id: u32) -> SysResult<()> {
        Errno::EINVAL.when(id == UNCHANGED)?;
        let old = self.ids(kind);
        if self.may_set_any(kind) {
            return self.set_three(kind, [id; 3]);
        }
        Errno::EPERM.when(id != old.real && id != old.saved)?;
        self.set_three(kind, [UNCHANGED, id, UNCHANGED])
    }

    /// `setreuid`.
    pub(super) fn set_two(&mut self, kind: Kind, real: u32, effective: u32) -> SysResult<()> {
        let old = self.ids(kind);
        let may_be_real = [UNCHANGED, old.real, old.effective].contains(&real);
        Errno::EPERM.when(!may_be_real && !self.may_set_any(kind))?;
        let saved = match effective {
            UNCHANGED if real != UNCHANGED => old.effective,
            _ if real != UNCHANGED || effective != old.real => effective,
            _ => UNCHANGED,
        };
        self.set_three(kind, [real, effective, saved])
    }

    /// `setresuid`.
    pub(super) fn set_three(&mut self, kind: Kind, wanted: [u32; 3]) -> SysResult<()> {
        let old = self.ids(kind);
        let all_held = wanted.iter().all(|&id| id == UNCHANGED || old.holds(id));
        Errno::EPERM.when(!all_held && !self.may_set_any(kind))?;
        let pick = |index: usize, old| if wanted[index] == UNCHANGED { old } else { wanted[index] };
        let effective = pick(1, old.effective);
        let new =
            Ids { real: pick(0, old.real), effective, saved: pick(2, old.saved), files: effective };
        match kind {
            Kind::Group => self.group = new,
            Kind::User => self.become_user(new),
        }
        Ok(())
    }

    fn become_user(&mut self, new: Ids) {
        let old = std::mem::replace(&mut self.user, new);
        let capabilities = &mut self.capabilities;
        if old.holds(ROOT) && !new.holds(ROOT) {
            (capabilities.permitted, capabilities.effective) = (0, 0);
        }
        if (old.effective == ROOT) != (new.effective == ROOT) {
            capabilities.effective = if new.effective == ROOT { capabilities.permitted } else { 0 };
        }
    }

    /// `setfsuid`, which gives the old id whether or not it changed.
    pub(super) fn set_for_files(&mut self, kind: Kind, id: u32) -> u32 {
        let old = self.ids(kind);
        if id == UNCHANGED || !(old.holds(id) || self.may_set_any(kind)) {
            return old.files;
        }
        if kind == Kind::Group {
            self.group.files = id;
            return old.files;
        }
        self.user.files = id;
        if id == ROOT && old.files != ROOT {
            self.capabilities.effective |= self.capabilities.permitted & FILE_CAPABILITIES;
        } else if id != ROOT && old.files == ROOT {
            self.capabilities.effective &= !FILE_CAPABILITIES;
        }
        old.files
    }

    pub(super) fn set_capabilities(&mut self, new: Capabilities) -> SysResult<()> {
        let old = self.capabilities;
        let inheritable = if self.has(CAP_SETPCAP) { !0 } else { old.inheritable | old.permitted };
        let gained = new.inheritable & !inheritable
            | new.permitted & !old.permitted
            | new.effective & !new.permitted;
        Errno::EPERM.when(gained != 0)?;
        self.capabilities = new;
        Ok(())
    }

    pub(super) fn exec(&mut self) {
        for ids in [&mut self.user, &mut self.group] {
            (ids.saved, ids.files) = (ids.effective, ids.effective);
        }
        let all_if = |is_root| if is_root { ALL_CAPABILITIES } else { 0 };
        self.capabilities.permitted = all_if(self.user.holds(ROOT));
        self.capabilities.effective = all_if(self.user.effective == ROOT);
    }
}
