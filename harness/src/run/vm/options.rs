//! How a mode varies the machine that its image boots.

use std::{collections::BTreeMap, num::NonZero, path::PathBuf, thread};

use serde::{Deserialize, Serialize};

use crate::digest;

#[derive(Debug, Clone)]
pub struct VmOptions {
    /// How many jobs run at once, each on a machine of its own.
    pub machines: usize,
    pub profile: Profile,
    /// Of the working folder.
    pub filesystem: FileSystem,
    pub wrapper: Option<Wrapper>,
}

impl Default for VmOptions {
    fn default() -> Self {
        let profile = Profile::default();
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            machines: (cores / usize::from(profile.cpus.get())).max(1),
            profile,
            filesystem: FileSystem::default(),
            wrapper: None,
        }
    }
}

impl VmOptions {
    /// Changes with anything here that a job could notice.
    pub fn key(&self) -> String {
        let wrapper = self.wrapper.iter().flat_map(|wrapper| {
            let files = wrapper.files.iter().map(|file| digest::of_file(file).unwrap_or_default());
            wrapper.command.iter().chain(&wrapper.packages).cloned().chain(files)
        });
        let machine = serde_json::json!([self.profile, self.filesystem]).to_string();
        digest::key([machine].into_iter().chain(wrapper))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Profile {
    pub sysctls: BTreeMap<String, String>,
    /// Added to the kernel's command line.
    pub cmdline: Vec<String>,
    /// Run every job as root.
    pub root: bool,
    pub cpus: NonZero<u8>,
    pub memory_mib: NonZero<u32>,
    /// Offer `/dev/kvm` to jobs.
    pub nested: bool,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            sysctls: BTreeMap::new(),
            cmdline: Vec::new(),
            root: false,
            cpus: const { NonZero::new(2).unwrap() },
            memory_mib: const { NonZero::new(1024).unwrap() },
            nested: false,
        }
    }
}

impl Profile {
    pub fn builtin() -> BTreeMap<String, Self> {
        toml::from_str(include_str!("../../../assets/qemu/profiles.toml"))
            .expect("the built-in profiles are valid")
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FileSystem {
    #[default]
    Tmpfs,
    Ext4,
    Vfat,
}

impl FileSystem {
    /// As the kernel and the configuration spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tmpfs => "tmpfs",
            Self::Ext4 => "ext4",
            Self::Vfat => "vfat",
        }
    }
}

/// A command inside the machine that every job is started through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wrapper {
    /// With the placeholders `{program}`, `{args}` and `{sysroot}`.
    pub command: Vec<String>,
    /// Of the image's distribution; laid under each job's sysroot.
    pub packages: Vec<String>,
    /// Host files that are copied in, for the command to name.
    pub files: Vec<PathBuf>,
}
