//! Finds results files and sorts them into runs, without holding their tests in memory.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use jiff::Timestamp;
use serde::Deserialize;
use walkdir::WalkDir;

use super::join;
use crate::{
    error::Usage,
    store::{
        file::{self, Version},
        journal,
        results::{Results, Run},
    },
};

/// A results file of which only the head has been read.
pub struct Input {
    pub path: PathBuf,
    pub run: Run,
    started: Timestamp,
}

#[derive(Deserialize)]
struct Head {
    #[serde(rename = "version")]
    _version: Version<1>,
    run: Run,
}

/// Each file among `paths`, and each `results.json` below each folder, oldest run first.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for path in paths {
        if !path.exists() {
            return Err(Usage(format!("{} does not exist", path.display())).into());
        }
        for entry in WalkDir::new(path).sort_by_file_name() {
            let entry = entry?;
            let is_wanted = entry.depth() == 0 || entry.file_name() == journal::RESULTS;
            if is_wanted && !entry.path().is_dir() {
                inputs.push(read_head(entry.path())?);
            }
        }
    }
    inputs.sort_by_key(|input| input.started);
    Ok(inputs)
}

fn read_head(path: &Path) -> Result<Input> {
    let Head { run, .. } = file::read_json(path)?;
    let started = run.started.parse().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Input { path: path.to_owned(), run, started })
}

/// Groups the inputs that `key` makes equal, in the order of each group's first input.
pub fn group_by<K: Ord>(inputs: Vec<Input>, key: impl Fn(&Input) -> K) -> Vec<Vec<Input>> {
    let mut groups: BTreeMap<K, Vec<Input>> = BTreeMap::new();
    for input in inputs {
        groups.entry(key(&input)).or_default().push(input);
    }
    let mut groups: Vec<Vec<Input>> = groups.into_values().collect();
    groups.sort_by_key(|group| group[0].started);
    groups
}

/// Reads a group of inputs as the parts of one run.
pub fn load(group: &[Input]) -> Result<Results> {
    let parts = group.iter().map(|input| journal::load(&input.path));
    join(parts.collect::<Result<_>>()?).context("there are no results to join")
}
