//! What a runner is asked to start.

use std::{collections::BTreeMap, fmt, path::PathBuf, sync::Arc, time::Duration};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Outcome;

/// Starts jobs under the launch contract.
pub trait Runner: Sync {
    /// Runs one job to its end. Several threads may call this at once.
    ///
    /// Whatever the job does is an `Outcome`; an error means that the runner itself failed.
    fn run(&self, job: &Job) -> Result<Outcome>;
}

/// A guest architecture.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Arch {
    Aarch64,
    #[value(name = "x86_64")]
    X86_64,
}

impl fmt::Display for Arch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Aarch64 => "aarch64",
            Self::X86_64 => "x86_64",
        })
    }
}

/// One start of one program.
#[derive(Debug, Clone)]
pub struct Job {
    pub program: Program,
    pub args: Vec<String>,
    /// Added to the launch contract's environment, and wins over it.
    pub env: BTreeMap<String, String>,
    pub stdin: Vec<u8>,
    /// Put in the working folder before the start.
    pub files: Vec<StagedFile>,
    /// Where the guest finds absolute paths such as its loader and libraries.
    pub sysroot: Option<Arc<Tree>>,
    pub timeout: Duration,
    /// Run as root. Only a VM grants this.
    pub root: bool,
}

#[derive(Debug, Clone)]
pub enum Program {
    /// A host file that the runner stages under `name`. `digest` identifies its content.
    File { path: PathBuf, name: String, digest: String },
    /// An absolute guest path inside the job's sysroot.
    InSysroot(String),
}

#[derive(Debug, Clone)]
pub struct StagedFile {
    /// Relative to the working folder, without `..`. Missing parents are made.
    pub path: String,
    pub content: Arc<[u8]>,
    pub executable: bool,
}

/// A folder of guest files that nothing writes to.
#[derive(Debug)]
pub struct Tree {
    pub path: PathBuf,
    /// Changes whenever the content does.
    pub key: String,
    /// The distribution packages in it, with their versions.
    pub packages: BTreeMap<String, String>,
}
