//! What the user can do after a run.

use std::{
    io::{self, Write},
    path::Path,
};

use super::common;
use crate::{
    config::Mode, error::Exit, judge::Verdict, plan::Plan, project::Project, report,
    store::results::Results,
};

pub struct Advice<'a> {
    pub root: Option<&'a Path>,
    pub project: &'a Project,
    pub mode: &'a Mode,
    pub plan: &'a Plan<'a>,
    pub results: &'a Results,
}

impl Advice<'_> {
    pub fn write(&self, run_skipped: bool, out: &mut dyn Write) -> io::Result<()> {
        if run_skipped {
            self.write_needless_skips(out)?;
        }
        if self.project.is_builtin
            || matches!(self.results.exit(), Exit::NothingRan | Exit::Incomplete)
        {
            return Ok(());
        }
        let (mode, counts) = (self.mode.name.as_str(), self.results.counts());
        let has =
            |verdicts: &[Verdict]| verdicts.iter().any(|verdict| counts.contains_key(verdict));
        let mut advise = |purpose: &str, arguments: &[&str]| {
            writeln!(out, "  {purpose}: {}", common::suggestion(self.root, arguments))
        };
        let unrecorded: Vec<_> =
            self.results.tests.iter().filter(|test| test.unrecorded.is_some()).collect();
        if let (Some(first), Some(reference)) = (unrecorded.first(), &self.results.run.reference) {
            let instead = if reference.mode == mode {
                "compared with nothing"
            } else {
                "run on the live reference"
            };
            let (count, cause) = (
                report::count(unrecorded.len(), "test"),
                first.unrecorded.as_deref().unwrap_or_default(),
            );
            let purpose = format!("{count} {instead} ({}: {cause}); to record", first.id);
            advise(&purpose, &["record", "reference", &reference.mode, "--stale"])?;
        }
        if has(&[Verdict::Diverged, Verdict::Moved, Verdict::Fixed]) {
            advise(
                "to record what you cannot fix",
                &["record", "issues", mode, "--reason", "..."],
            )?;
        }
        let corpora: Vec<&str> = self.plan.selected.keys().map(String::as_str).collect();
        let bare: Vec<&str> = corpora
            .iter()
            .copied()
            .filter(|name| !self.plan.baselines.contains_key(*name))
            .collect();
        let is_default =
            |name: &&str| self.project.corpus(name).map_or(true, |found| found.default);
        let list = corpora.join(",");
        let mut record = vec!["record", "baseline", mode];
        if !corpora.iter().all(is_default) {
            record.extend(["--corpus", &list]);
        }
        if has(&[Verdict::Vanished, Verdict::Unlisted]) {
            advise("if the set of tests was meant to change", &record)?;
        } else if !bare.is_empty() {
            let (bare, host) = (bare.join(", "), self.results.run.host);
            advise(
                &format!("judged without a baseline for {bare} on {host}; to make one"),
                &record,
            )?;
        }
        Ok(())
    }

    fn write_needless_skips(&self, out: &mut dyn Write) -> io::Result<()> {
        let Project { known, matrix, .. } = self.project;
        let mut sides = vec![self.mode];
        sides.extend(matrix.reference_of(self.mode).filter(|other| other.name != self.mode.name));
        for side in sides {
            let skips = known.skips(matrix, side, self.results.run.host);
            for test in
                self.results.tests.iter().filter(|test| skips.matching(&test.id).next().is_some())
            {
                let works = |verdict| matches!(verdict, Verdict::Pass | Verdict::Known);
                if test.checks.iter().all(|check| works(check.verdict)) {
                    writeln!(
                        out,
                        "  the skip of {} on {} is no longer needed",
                        test.id, side.name
                    )?;
                }
            }
        }
        Ok(())
    }
}
