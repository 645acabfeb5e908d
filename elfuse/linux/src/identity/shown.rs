//! The identity that the guest is shown, and its form while a new program starts.

use std::fmt;
use std::str::FromStr;

use elfuse_host::identity as host;

use super::credentials::{Capabilities, Ids, Kind};
use super::{Credentials, Owner};

/// By default, the host's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity(pub(super) Option<Box<Pretence>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pretence {
    pub credentials: Credentials,
    /// Whom the guest started as, and so who seems to own the real user's files.
    pub first: Owner,
    pub real: Owner,
}

impl Identity {
    /// `user` is a user and a group id. `fakeroot` stands for user and group 0.
    pub fn new(user: Option<(u32, u32)>, fakeroot: bool) -> Self {
        let real = Owner { user: host::users()[1], group: host::groups()[1] };
        let first = user.or(fakeroot.then_some((0, 0))).map(|(user, group)| Owner { user, group });
        Self(first.filter(|&first| first != real).map(|first| {
            Box::new(Pretence {
                credentials: Credentials::new(first.user, first.group),
                first,
                real,
            })
        }))
    }

    /// The real and effective user, then the real and effective group.
    pub fn ids(&self) -> [u32; 4] {
        let (users, groups) = (self.three(Kind::User), self.three(Kind::Group));
        [users[0], users[1], groups[0], groups[1]]
    }

    /// Makes the changes that come with running a new program.
    pub fn exec(&mut self) {
        if let Some(credentials) = self.pretended_mut() {
            credentials.exec();
        }
    }

    /// The real, effective and saved id.
    pub(super) fn three(&self, kind: Kind) -> [u32; 3] {
        match self.pretended().map(|credentials| credentials.ids(kind)) {
            Some(ids) => [ids.real, ids.effective, ids.saved],
            None if kind == Kind::User => host::users(),
            None => host::groups(),
        }
    }

    /// The guest's credentials, if they are not the host's.
    pub(crate) fn pretended(&self) -> Option<&Credentials> {
        self.0.as_ref().map(|pretence| &pretence.credentials)
    }

    pub(super) fn pretended_mut(&mut self) -> Option<&mut Credentials> {
        self.0.as_mut().map(|pretence| &mut pretence.credentials)
    }
}

/// A list of numbers, empty for the host's identity.
impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(pretence) = &self.0 else { return Ok(()) };
        let Credentials { user, group, groups, capabilities } = &pretence.credentials;
        let Capabilities { effective, permitted, inheritable } = capabilities;
        write!(f, "{effective} {permitted} {inheritable}")?;
        let owners = [pretence.first, pretence.real].map(|owner| [owner.user, owner.group]);
        let ids = [user, group].map(|ids| [ids.real, ids.effective, ids.saved, ids.files]);
        let mut numbers = owners.as_flattened().iter().chain(ids.as_flattened()).chain(groups);
        numbers.try_for_each(|number| write!(f, " {number}"))
    }
}

impl FromStr for Identity {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const MALFORMED: &str = "malformed identity";

        if text.is_empty() {
            return Ok(Self(None));
        }
        let numbers: Vec<u64> =
            text.split(' ').map(str::parse).collect::<Result<_, _>>().or(Err(MALFORMED))?;
        let (&[effective, permitted, inheritable], ids) =
            numbers.split_first_chunk().ok_or(MALFORMED)?;
        let ids: Vec<u32> = ids.iter().map(|&id| id as u32).collect();
        let (owners, ids) = ids.split_first_chunk::<4>().ok_or(MALFORMED)?;
        let (user, ids) = ids.split_first_chunk().ok_or(MALFORMED)?;
        let (group, groups) = ids.split_first_chunk().ok_or(MALFORMED)?;
        let [user, group] = [*user, *group].map(|[real, effective, saved, files]| Ids {
            real,
            effective,
            saved,
            files,
        });
        let capabilities = Capabilities { effective, permitted, inheritable };
        Ok(Self(Some(Box::new(Pretence {
            credentials: Credentials { user, group, groups: groups.to_vec(), capabilities },
            first: Owner { user: owners[0], group: owners[1] },
            real: Owner { user: owners[2], group: owners[3] },
        }))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_identity_survives_being_written_out() {
        let mut identity = Identity::new(Some((0, 4321)), false);
        let credentials = identity.pretended_mut().unwrap();
        credentials.groups = vec![7, 8];
        credentials.set_three(Kind::User, [1, 2, 0]).unwrap();
        for identity in [identity, Identity::default()] {
            assert_eq!(identity.to_string().parse(), Ok(identity));
        }
    }
}
