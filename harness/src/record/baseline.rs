//! Turns a green run into its host's baseline.

use std::{collections::BTreeMap, fs};

use anyhow::Result;

use crate::{
    host::HostClass,
    judge::{self, Verdict},
    project::Project,
    report::say,
    store::{
        baseline::{Baseline, Entry},
        file::{self, Version},
        results::Results,
    },
};

/// `results` must be complete, green and of whole corpora.
pub fn record(project: &Project, results: &Results) -> Result<()> {
    let run = &results.run;
    let folder = Baseline::folder(project.writable_root()?, &run.mode, run.host);
    let _lock = file::lock_folder(&folder)?;
    let mut old_files = Baseline::files(&folder)?;
    for tests in results.tests.chunk_by(|left, right| left.corpus() == right.corpus()) {
        let corpus = tests[0].corpus();
        let old = old_files.remove(corpus).map(|path| Baseline::read(&path)).transpose()?;
        let mut old = old.map(|old| old.tests).unwrap_or_default();
        let (mut entries, mut added) = (BTreeMap::new(), 0);
        for test in tests {
            let name = &test.id[corpus.len() + 1..];
            let mut entry = judge::baseline_entry(test);
            let before = old.remove(name);
            added += usize::from(before.is_none());
            if test.checks.iter().any(|check| check.verdict == Verdict::NotJudged) {
                // This host cannot say what the test has, so what another of its class found stays.
                entry = before.unwrap_or(Entry { skipped: true, ..entry });
            } else if let Some(before) = before {
                carry_over(&test.id, &before, &mut entry);
            }
            entries.insert(name.to_owned(), entry);
        }
        old.keys().for_each(|name| say!("dropped {corpus}/{name}"));
        let baseline =
            Baseline { version: Version, measured_on: HostClass::detect(), tests: entries };
        baseline.write(&folder, corpus)?;
        say!("baseline of {corpus}: {} tests, {added} of them new", tests.len());
    }
    let mode = project.matrix.mode(&run.mode)?;
    for (corpus, path) in old_files {
        if project.corpus(&corpus).is_err() || !mode.runs(&corpus) {
            fs::remove_file(path)?;
            say!("dropped {corpus}");
        }
    }
    Ok(())
}

/// Names what the test has lost, and keeps its duration unless that moved by more than noise.
fn carry_over(id: &str, before: &Entry, now: &mut Entry) {
    const NOISE_FACTOR: u64 = 3;
    const NOISE_MILLISECONDS: u64 = 50;
    before.checks.difference(&now.checks).for_each(|check| say!("dropped {id}/{check}"));
    let [shorter, longer] =
        [u64::min, u64::max].map(|pick| pick(before.milliseconds, now.milliseconds));
    if longer <= shorter.saturating_mul(NOISE_FACTOR).max(NOISE_MILLISECONDS) {
        now.milliseconds = before.milliseconds;
    }
}
