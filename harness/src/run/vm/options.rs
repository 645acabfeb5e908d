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
    /// What runs x86-64 jobs on an AArch64 image.
    pub translator: Option<Translator>,
    pub hypervisor: Hypervisor,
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
            translator: None,
            hypervisor: Hypervisor::default(),
        }
    }
}

impl VmOptions {
    /// Changes with anything here that a job could notice.
    pub fn key(&self) -> String {
        let wrapper = self.wrapper.iter().flat_map(|wrapper| {
            let files = wrapper.files.iter().map(|file| digest::of_file(file).unwrap_or_default());
            let env = wrapper.env.iter().flat_map(|(name, value)| [name, value]);
            wrapper.command.iter().chain(env).chain(&wrapper.packages).cloned().chain(files)
        });
        let machine = serde_json::json!([self.profile, self.filesystem]).to_string();
        let translator =
            self.translator.iter().map(|translator| serde_json::json!(translator).to_string());
        digest::key([machine].into_iter().chain(wrapper).chain(translator))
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

    pub(super) fn kernel_arguments(&self, console: &str) -> String {
        // A panic or an oops ends the machine at once. The rest only saves time.
        const ALWAYS: &str = "panic=-1 oops=panic quiet mitigations=off nokaslr cryptomgr.notests \
            rcupdate.rcu_expedited=1";
        format!("console={console} {ALWAYS} {}", self.cmdline.join(" ")).trim_end().to_owned()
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hypervisor {
    #[default]
    Qemu,
    Vfkit,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase", rename_all_fields = "kebab-case")]
pub enum Translator {
    /// Apple's, which only vfkit can offer.
    Rosetta,
    /// A static program in a package of the image's distribution.
    Packaged {
        package: String,
        program: String,
        /// Whether it takes the original `argv[0]` as an extra argument, as qemu-user does.
        #[serde(default)]
        preserve_argv0: bool,
    },
}

/// A command inside the machine that every job is started through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wrapper {
    /// With the placeholders `{program}`, `{args}` and `{sysroot}`.
    pub command: Vec<String>,
    /// Added to each job's.
    pub env: BTreeMap<String, String>,
    /// Of the image's distribution; laid under each job's sysroot.
    pub packages: Vec<String>,
    /// Host files that are copied in, for the command to name.
    pub files: Vec<PathBuf>,
}
