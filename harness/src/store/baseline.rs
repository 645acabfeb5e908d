//! What ran for one mode, host class and corpus: `baselines/MODE/HOST/CORPUS.yaml`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::file::{self, Version};
use crate::{config::Document, host::HostClass};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Baseline {
    pub version: Version<1>,
    /// The class of the machine that really ran the tests.
    pub measured_on: HostClass,
    /// By test name.
    pub tests: BTreeMap<String, Entry>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// How long it ran, for sharding.
    #[serde(default)]
    pub milliseconds: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub skipped: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub checks: BTreeSet<String>,
}

impl Baseline {
    pub fn folder(root: &Path, mode: &str, host: HostClass) -> PathBuf {
        root.join("baselines").join(mode).join(host.to_string())
    }

    /// The files in a [`Self::folder`], by corpus.
    pub fn files(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
        let corpus = |path: &Path| Some(path.file_name()?.to_str()?.strip_suffix(".yaml")?.into());
        let paths = file::list(folder, 1)?.into_iter();
        Ok(paths.filter_map(|path| Some((corpus(&path)?, path))).collect())
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Document::read(path)?.yaml()?)
    }

    pub fn write(&self, folder: &Path, corpus: &str) -> Result<()> {
        let comment = "What must keep running. Written by `harness record baseline`.";
        file::write_yaml(&folder.join(format!("{corpus}.yaml")), comment, self)
    }
}
