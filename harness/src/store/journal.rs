//! A run's output folder. Results are appended as they come, so a kill loses nothing finished.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{
    file,
    results::{Results, TestResult},
};

pub const RESULTS: &str = "results.json";
const JOURNAL: &str = "journal.jsonl";

pub struct Journal {
    folder: PathBuf,
    lines: File,
}

impl Journal {
    /// Replaces the last run's results with `started`, which must be marked incomplete.
    pub fn begin(folder: &Path, started: &Results) -> Result<Self> {
        let path = folder.join(JOURNAL);
        let lines =
            File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        file::write_json(&folder.join(RESULTS), started)?;
        Ok(Self { folder: folder.to_owned(), lines })
    }

    pub fn append(&mut self, test: &TestResult) -> Result<()> {
        let mut line = serde_json::to_vec(test)?;
        line.push(b'\n');
        self.lines
            .write_all(&line)
            .with_context(|| format!("cannot write {}", self.folder.join(JOURNAL).display()))
    }

    pub fn finish(&self, results: &Results) -> Result<()> {
        file::write_json(&self.folder.join(RESULTS), results)?;
        Ok(fs::remove_file(self.folder.join(JOURNAL))?)
    }
}

/// Reads a `results.json`, with what the journal beside it holds if its run was killed.
pub fn load(path: &Path) -> Result<Results> {
    let mut results: Results = file::read_json(path)?;
    if results.incomplete.is_some()
        && results.tests.is_empty()
        && let Ok(journal) = fs::read(path.with_file_name(JOURNAL))
    {
        // The last line may have been cut by the kill.
        let finished = serde_json::Deserializer::from_slice(&journal).into_iter();
        results.tests = finished.map_while(Result::ok).collect();
        results.tests.sort_by(|left, right| left.id.cmp(&right.id));
    }
    Ok(results)
}
