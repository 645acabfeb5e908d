//! What a runner saw.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    pub stdout: Captured,
    pub stderr: Captured,
    /// Everything left in the working folder, by relative path.
    pub files: BTreeMap<Vec<u8>, LeftFile>,
    pub duration: Duration,
}

impl Outcome {
    /// An ending with nothing printed and nothing left.
    pub fn bare(ending: Ending) -> Self {
        let (stdout, stderr, files, duration) = Default::default();
        Self { ending, stdout, stderr, files, duration }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exit(u8),
    /// Killed by the signal with this Linux number.
    Signal(u8),
    Timeout,
    /// Stopped by the runner for passing a limit, which the text names.
    OverLimit(String),
    /// The program could not be started, for this cause.
    NotStarted(String),
    /// The machine panicked, hung or died under this job.
    MachineLost {
        cause: String,
        console: String,
    },
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Captured {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// The stream went on past [`Captured::LIMIT`].
    pub truncated: bool,
}

impl Captured {
    /// The most that is kept of one stream, in bytes.
    pub const LIMIT: usize = 16 << 20;
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum LeftFile {
    Regular { permissions: u32, size: u64, sha256: String },
    Directory { permissions: u32 },
    Symlink { target: Vec<u8> },
    Fifo,
    Socket,
    Device,
}
