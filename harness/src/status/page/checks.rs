//! Every check, packed for the page's script. Modes share most names and values, so each text is
//! stored once.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use indexmap::IndexSet;
use serde::Serialize;

use crate::{
    host::HostClass,
    judge::Verdict,
    status::{
        model::{Change, Entry, Lane, Status},
        standing::Kind,
    },
    store::results::CheckResult,
};

const SOURCE_FOLDER: &str = "corpus";
const LARGEST_SOURCE: u64 = 512 << 10;

#[derive(Serialize)]
struct Packed<'a> {
    /// The first is `null`.
    texts: IndexSet<Option<&'a str>>,
    verdicts: Vec<(String, Kind)>,
    sources: BTreeMap<&'a str, Option<String>>,
    tests: Vec<Test<'a>>,
}

#[derive(Serialize)]
struct Test<'a> {
    host: HostClass,
    mode: &'a str,
    id: &'a str,
    source: Option<&'a str>,
    kernel: Option<&'a str>,
    commit: Option<&'a str>,
    started: jiff::Timestamp,
    rerun: Option<String>,
    log: &'a str,
    explanations: &'a BTreeMap<String, String>,
    changes: &'a BTreeMap<String, Change>,
    /// An index into `verdicts`; then into `texts`, for name, Linux's value, the subject's, issue
    /// and note.
    checks: Vec<[usize; 6]>,
}

#[derive(Default)]
struct Packer<'a> {
    texts: IndexSet<Option<&'a str>>,
    verdicts: IndexSet<Verdict>,
}

pub fn json(status: &Status, source_roots: &[PathBuf]) -> Result<String> {
    let mut packer = Packer::default();
    packer.texts.insert(None);
    let mut tests = Vec::new();
    for (host, mode, lane) in status.lanes() {
        tests.extend(lane.entries().map(|entry| packer.test(host, mode, lane, entry)));
    }
    let mut sources = BTreeMap::new();
    for path in tests.iter().filter_map(|test| test.source) {
        let read = || source_roots.iter().find_map(|root| read_source(root, path));
        sources.entry(path).or_insert_with(read);
    }
    let verdicts = packer.verdicts.iter().map(|&verdict| (verdict.to_string(), verdict.into()));
    let packed = Packed { texts: packer.texts, verdicts: verdicts.collect(), sources, tests };
    Ok(serde_json::to_string(&packed)?)
}

impl<'a> Packer<'a> {
    fn test(
        &mut self,
        host: HostClass,
        mode: &'a str,
        lane: &'a Lane,
        entry: &'a Entry,
    ) -> Test<'a> {
        let Entry { origin, result, changes } = entry;
        let run = lane.runs.get(&origin.run);
        Test {
            host,
            mode,
            id: &result.id,
            source: result.source.as_deref(),
            kernel: result.kernel.as_deref(),
            commit: run.and_then(|run| run.commit.as_deref()),
            started: origin.started,
            rerun: run.map(|run| run.rerun(&result.id)),
            log: &result.log,
            explanations: &result.explanations,
            changes,
            checks: result.checks.iter().map(|check| self.check(check)).collect(),
        }
    }

    fn check(&mut self, check: &'a CheckResult) -> [usize; 6] {
        let CheckResult { name, verdict, linux, subject, issue, note } = check;
        let [name, linux, subject, issue, note] =
            [Some(name), linux.as_ref(), subject.as_ref(), issue.as_ref(), note.as_ref()]
                .map(|text| self.texts.insert_full(text.map(String::as_str)).0);
        [self.verdicts.insert_full(*verdict).0, name, linux, subject, issue, note]
    }
}

/// Results may come from anywhere and the page is public, so only files of the corpus are read.
fn read_source(root: &Path, path: &str) -> Option<String> {
    let file = root.join(path).canonicalize().ok()?;
    let is_in_corpus = file.starts_with(root.join(SOURCE_FOLDER).canonicalize().ok()?);
    let facts = file.metadata().ok()?;
    if !is_in_corpus || !facts.is_file() || facts.len() > LARGEST_SOURCE {
        return None;
    }
    Some(String::from_utf8_lossy(&fs::read(file).ok()?).into_owned())
}
