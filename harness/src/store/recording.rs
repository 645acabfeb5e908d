//! What real Linux did in one test: `baselines/reference/MODE/CORPUS/TEST.yaml`.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::file::{self, Version};
use crate::{config::Document, digest, format::Values};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    version: Version<1>,
    /// The release that `uname` gave.
    pub kernel: String,
    pub key: Key,
    /// How long it ran, for sharding.
    pub milliseconds: u64,
    /// A digest that shows whether anything but `harness record` wrote the file.
    seal: String,
    pub values: Values,
}

/// Everything that could change what Linux does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Key {
    /// The program, its flags and toolchain, its input, and how its output is read.
    pub test: String,
    pub launch: String,
    pub image: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub packages: BTreeMap<String, String>,
}

/// Why a recording cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    #[error("it has no recording")]
    Missing,
    #[error("its recording is stale: {0}")]
    Stale(&'static str),
    /// Nothing in the project changed, but the distribution did.
    #[error("the mirror has moved past its recording: {0}")]
    MirrorMoved(String),
}

impl Recording {
    pub fn new(kernel: String, key: Key, milliseconds: u64, values: Values) -> Self {
        let seal = String::new();
        let mut recording = Self { version: Version, kernel, key, milliseconds, seal, values };
        recording.seal = recording.digest();
        recording
    }

    pub fn folder(root: &Path) -> PathBuf {
        root.join("baselines/reference")
    }

    pub fn path(root: &Path, reference: &str, test_id: &str) -> PathBuf {
        Self::folder(root).join(reference).join(format!("{test_id}.yaml"))
    }

    pub fn read(path: &Path) -> Result<Option<Self>> {
        Ok(if path.try_exists()? { Some(Document::read(path)?.yaml()?) } else { None })
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        file::write_yaml(path, "What Linux did. Written by `harness record reference`.", self)
    }

    /// Whether it stands for the test that `key` describes.
    pub fn check(&self, key: &Key) -> Result<(), Unusable> {
        for (same, change) in [
            (self.seal == self.digest(), "the file was edited"),
            (self.key.test == key.test, "the test has changed"),
            (self.key.launch == key.launch, "the launch has changed"),
            (self.key.image == key.image, "the reference image has changed"),
        ] {
            if !same {
                return Err(Unusable::Stale(change));
            }
        }
        let (recorded, now) = (&self.key.packages, &key.packages);
        let mut names = now.keys().chain(recorded.keys());
        let Some(name) = names.find(|name| recorded.get(*name) != now.get(*name)) else {
            return Ok(());
        };
        let [recorded, now] =
            [recorded, now].map(|of| of.get(name).map_or("absent", String::as_str));
        Err(Unusable::MirrorMoved(format!("{name} was {recorded} and is now {now}")))
    }

    fn digest(&self) -> String {
        let Key { test, launch, image, packages } = &self.key;
        let pairs = packages.iter().chain(&self.values).flat_map(|(name, value)| [name, value]);
        digest::key([&self.kernel, test, launch, image].into_iter().chain(pairs))
    }
}
