//! What the harness and the agent say to each other; `qemu/agent/wire.c` describes a frame.
//!
//! Requests go in batches that end with `sync` or `run`. The agent answers a batch with any number
//! of events and then `done`. After a step fails, it skips the rest of the batch.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::run::launch::{self, Limit};

/// No event that the agent sends comes near this.
const MAX_EVENT: usize = 1 << 20;
/// Files are sent in parts, so that the agent never holds much of one.
const FILE_PART: usize = 1 << 20;

#[derive(Debug, Clone, Copy)]
pub struct Owner {
    pub user: u32,
    pub group: u32,
}

impl Owner {
    pub const ROOT: Self = Self { user: 0, group: 0 };
    pub const NOBODY: Self = Self { user: launch::USER, group: launch::GROUP };
}

/// The fields of `run`.
pub struct Launch<'a> {
    pub view: usize,
    pub folder: &'a str,
    pub owner: Owner,
    pub umask: u32,
    pub limits: &'a [Limit],
    pub arguments: &'a [String],
    pub environment: &'a [String],
    pub temporary_folders: &'a [&'a str],
    pub stdin: &'a [u8],
}

#[derive(Debug, Clone, Default)]
pub struct Batch(Vec<u8>);

impl Batch {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// A folder that exists is left as it is, but for its owner.
    pub fn folder(&mut self, path: &str, mode: u32, owner: Owner) {
        self.request("folder", |fields| fields.bytes(path).number(mode).owner(owner));
    }

    pub fn write(&mut self, path: &str, content: &[u8], mode: u32, owner: Owner) {
        for offset in (0..content.len().max(1)).step_by(FILE_PART) {
            let part = &content[offset..content.len().min(offset + FILE_PART)];
            self.request("write", |fields| {
                fields.bytes(path).number(offset > 0).bytes(part).number(mode).owner(owner)
            });
        }
    }

    pub fn link(&mut self, path: &str, target: &str) {
        self.request("link", |fields| fields.bytes(path).bytes(target));
    }

    pub fn rename(&mut self, path: &str, new_path: &str) {
        self.request("rename", |fields| fields.bytes(path).bytes(new_path));
    }

    pub fn chmod(&mut self, path: &str, mode: u32) {
        self.request("chmod", |fields| fields.bytes(path).number(mode));
    }

    pub fn empty(&mut self, folder: &str) {
        self.request("empty", |fields| fields.bytes(folder));
    }

    pub fn mount(&mut self, source: &str, path: &str, kind: &str, flags: u32, options: &str) {
        self.request("mount", |fields| {
            fields.bytes(source).bytes(path).bytes(kind).number(flags).bytes(options)
        });
    }

    /// Makes `link` lead to the device of the disk in `slot`.
    pub fn attach(&mut self, slot: usize, link: &str) {
        self.request("attach", |fields| fields.number(slot as u64).bytes(link));
    }

    /// Makes the next view: the mounts that `build` asks for, with `root` as `/`.
    pub fn view(&mut self, root: &str, build: impl FnOnce(&mut Self)) {
        self.request("open-view", |fields| fields);
        build(self);
        self.request("seal-view", |fields| fields.bytes(root));
    }

    pub fn wake(&mut self, since_epoch: Duration, seed: &[u8; 32]) {
        self.request("wake", |fields| {
            fields.number(since_epoch.as_secs()).number(since_epoch.subsec_nanos()).bytes(seed)
        });
    }

    pub fn identify(&mut self) {
        self.request("identify", |fields| fields);
    }

    pub fn sync(&mut self) {
        self.request("sync", |fields| fields);
    }

    /// The only request that may be sent while a job runs. It is not answered by itself.
    pub fn stop(&mut self) {
        self.request("stop", |fields| fields);
    }

    pub fn run(&mut self, launch: &Launch<'_>) {
        self.request("run", |fields| {
            fields.number(launch.view as u64).bytes(launch.folder);
            fields.owner(launch.owner).number(launch.umask).number(launch.limits.len() as u64);
            for limit in launch.limits {
                fields.number(limit.resource as u64).number(limit.soft).number(limit.hard);
            }
            fields.list(launch.arguments).list(launch.environment).list(launch.temporary_folders);
            fields.bytes(launch.stdin)
        });
    }

    fn request(&mut self, name: &str, fill: impl FnOnce(&mut Fields) -> &mut Fields) {
        let mut fields = Fields::default();
        fill(fields.bytes(name));
        self.0.extend_from_slice(&(fields.0.len() as u32).to_le_bytes());
        self.0.extend_from_slice(&fields.0);
    }
}

#[derive(Default)]
struct Fields(Vec<u8>);

impl Fields {
    fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.0.extend_from_slice(&number.into().to_le_bytes());
        self
    }

    fn bytes(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.number(bytes.as_ref().len() as u64);
        self.0.extend_from_slice(bytes.as_ref());
        self.0.push(0);
        self
    }

    fn owner(&mut self, owner: Owner) -> &mut Self {
        self.number(owner.user).number(owner.group)
    }

    fn list(&mut self, items: &[impl AsRef<[u8]>]) -> &mut Self {
        items.iter().fold(self.number(items.len() as u64), Self::bytes)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// The kernel still runs.
    Pulse,
    Kernel(String),
    Failed(String),
    Started,
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Ended(End, Duration),
    /// Something in the working folder. A regular file's `Content` follows.
    Entry {
        path: Vec<u8>,
        mode: u32,
        size: u64,
        target: Vec<u8>,
    },
    Content(Vec<u8>),
    Done {
        reusable: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Exit(u8),
    Signal(u8),
    /// By a `stop` request.
    Stopped,
}

impl Event {
    /// Takes the first event off `stream`, if all of it is there.
    pub fn take(stream: &mut &[u8]) -> Result<Option<Self>> {
        let Some((size, rest)) = stream.split_first_chunk() else { return Ok(None) };
        let size = u32::from_le_bytes(*size) as usize;
        ensure!(size <= MAX_EVENT, "an event of {size} bytes");
        let Some((frame, rest)) = rest.split_at_checked(size) else { return Ok(None) };
        *stream = rest;
        Self::parse(&mut Cursor(frame)).map(Some)
    }

    fn parse(frame: &mut Cursor<'_>) -> Result<Self> {
        let event = match frame.text()?.as_str() {
            "pulse" => Self::Pulse,
            "kernel" => Self::Kernel(frame.text()?),
            "failed" => Self::Failed(frame.text()?),
            "started" => Self::Started,
            "stdout" => Self::Stdout(frame.bytes()?),
            "stderr" => Self::Stderr(frame.bytes()?),
            "ended" => {
                let end = match (frame.text()?.as_str(), frame.number()?.try_into()?) {
                    ("exit", code) => End::Exit(code),
                    ("signal", signal) => End::Signal(signal),
                    ("stopped", _) => End::Stopped,
                    (other, _) => bail!("the ending {other:?}"),
                };
                Self::Ended(end, Duration::from_nanos(frame.number()?))
            }
            "entry" => Self::Entry {
                path: frame.bytes()?,
                mode: frame.number()?.try_into()?,
                size: frame.number()?,
                target: frame.bytes()?,
            },
            "content" => Self::Content(frame.bytes()?),
            "done" => Self::Done { reusable: frame.number()? != 0 },
            other => bail!("the event {other:?}"),
        };
        ensure!(frame.0.is_empty(), "an event with too many fields");
        Ok(event)
    }
}

struct Cursor<'a>(&'a [u8]);

impl Cursor<'_> {
    fn number(&mut self) -> Result<u64> {
        let (number, rest) = self.0.split_first_chunk().context("a cut number")?;
        self.0 = rest;
        Ok(u64::from_le_bytes(*number))
    }

    fn bytes(&mut self) -> Result<Vec<u8>> {
        let size = self.number()?.try_into()?;
        let Some((bytes, [0, rest @ ..])) = self.0.split_at_checked(size) else {
            bail!("a cut field");
        };
        self.0 = rest;
        Ok(bytes.to_vec())
    }

    fn text(&mut self) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes()?).into_owned())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::run::{Ending, vm::transcript::Transcript};

    /// What the agent sends for a job that prints, leaves a file and exits with 0.
    fn conversation() -> Vec<u8> {
        let mut frames = Batch::default();
        frames.request("started", |fields| fields);
        frames.request("stdout", |fields| fields.bytes("hello"));
        frames.request("ended", |fields| fields.bytes("exit").number(0_u8).number(5_u8));
        frames.request("entry", |fields| {
            fields.bytes("left").number(0o100_644_u32).number(3_u8).bytes("")
        });
        frames.request("content", |fields| fields.bytes("abc"));
        frames.request("done", |fields| fields.number(true));
        frames.0
    }

    /// The ending, if the stream is a whole conversation.
    fn ending(mut stream: &[u8]) -> Option<Ending> {
        let mut transcript = Transcript::default();
        while !transcript.is_complete() {
            transcript.add(Event::take(&mut stream).ok()??).ok()?;
        }
        Some(transcript.into_outcome().ending)
    }

    #[test]
    fn only_a_whole_conversation_has_an_ending() {
        let whole = conversation();
        assert_eq!(ending(&whole), Some(Ending::Exit(0)));
        for cut in 0..whole.len() {
            assert_eq!(ending(&whole[..cut]), None);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn damage_never_panics(edits: Vec<(prop::sample::Index, u8)>) {
            let mut stream = conversation();
            for (place, byte) in edits.into_iter().take(3) {
                *place.get_mut(&mut stream) = byte;
            }
            ending(&stream);
        }

        #[test]
        fn lost_bytes_are_noticed(place: prop::sample::Index, count in 1..20_usize) {
            let mut stream = conversation();
            let start = place.index(stream.len());
            stream.drain(start..stream.len().min(start + count));
            prop_assert_eq!(ending(&stream), None);
        }
    }
}
