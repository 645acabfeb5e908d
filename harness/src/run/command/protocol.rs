//! What the harness and a sandbox say to each other. Both are the same program.

use std::{
    collections::BTreeMap,
    io::{self, Read, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{named::Named, template::Template};
use crate::run::{Job, Outcome, Program, launch};

/// The `argv[0]` that makes this program a sandbox. Its standard input is the connection.
pub const SANDBOX_NAME: &str = "harness-sandbox";

/// The first message to a sandbox.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub template: Template,
    pub named: Named,
    pub sysroot: Option<PathBuf>,
    pub isolate: bool,
}

/// A job, as its sandbox needs it.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub program_path: String,
    pub program_file: Option<ProgramFile>,
    pub args: Vec<String>,
    pub env: BTreeMap<String, String>,
    /// The names in `env` that the job chose itself, which the mode cannot override.
    pub own_env: Vec<String>,
    #[serde(with = "serde_bytes")]
    pub stdin: Vec<u8>,
    pub files: Vec<WorkFile>,
    pub timeout: Duration,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramFile {
    /// Absolute and free of links.
    pub source: PathBuf,
    pub name: String,
    pub digest: String,
}

#[derive(Serialize, Deserialize)]
pub struct WorkFile {
    pub path: String,
    #[serde(with = "serde_bytes")]
    pub content: Vec<u8>,
    pub permissions: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The sandbox is in a new user namespace, whose ids only its parent can map. It waits for `()`.
    MapIds,
    Ready,
    Done(Report),
    /// The sandbox itself failed, for this cause.
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    /// The job left nothing that the next one could see.
    pub reusable: bool,
}

impl Request {
    pub fn new(job: &Job) -> Result<Self> {
        let program_file = match &job.program {
            Program::InSysroot(_) => None,
            Program::File { path, name, digest } => Some(ProgramFile {
                source: path
                    .canonicalize()
                    .with_context(|| format!("cannot read {}", path.display()))?,
                name: name.clone(),
                digest: digest.clone(),
            }),
        };
        let files = job.files.iter().map(|file| WorkFile {
            path: file.path.clone(),
            content: file.content.to_vec(),
            permissions: launch::file_permissions(file.executable),
        });
        Ok(Self {
            program_path: launch::program_path(&job.program),
            program_file,
            args: job.args.clone(),
            env: launch::environment(job),
            own_env: job.env.keys().cloned().collect(),
            stdin: job.stdin.clone(),
            files: files.collect(),
            timeout: job.timeout,
        })
    }
}

/// A message follows its length.
const HEADER: usize = size_of::<usize>();

pub fn send(mut stream: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut frame = postcard::to_extend(message, vec![0; HEADER]).map_err(io::Error::other)?;
    let length = frame.len() - HEADER;
    frame[..HEADER].copy_from_slice(&length.to_ne_bytes());
    stream.write_all(&frame)
}

pub fn receive<T: DeserializeOwned>(mut stream: impl Read) -> io::Result<T> {
    let mut length = [0; HEADER];
    stream.read_exact(&mut length)?;
    let mut message = vec![0; usize::from_ne_bytes(length)];
    stream.read_exact(&mut message)?;
    postcard::from_bytes(&message).map_err(io::Error::other)
}
