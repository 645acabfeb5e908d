//! Records what real Linux does.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use crate::{
    config::Mode,
    error::{Absent, Exit},
    format::{Values, name},
    host::HostClass,
    judge::{self, Verdict},
    plan::{Plan, Planned, Prepared, Preparer, Selection},
    progress,
    project::Project,
    report::{self, say, terminal},
    session::{Lane, for_each, prepare_all},
    store::{
        file,
        known::Rules,
        recording::Recording,
        results::{CheckResult, TestResult},
    },
};

#[derive(Debug, Clone, clap::Args)]
pub struct Options {
    /// Replace values that have changed since they were recorded
    #[arg(long)]
    pub accept: bool,
    /// Leave alone the tests whose recording is up to date
    #[arg(long)]
    pub stale: bool,
    /// How many runs of a test must agree
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(2..))]
    pub repeat: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Unchanged,
    Written,
    /// A recorded value differs, and the user has not consented.
    Withheld,
    Refused,
    Unavailable,
}

struct Recorder<'a> {
    project: &'a Project,
    lane: Lane<'a>,
    options: &'a Options,
}

/// Records the tests that `selection` takes, as `reference` runs them.
pub fn record(
    project: &Project,
    reference: &Mode,
    selection: &Selection,
    options: &Options,
    jobs: usize,
) -> Result<Exit> {
    let folder = Recording::folder(project.writable_root()?).join(&reference.name);
    let plan = Plan::new(project, reference, selection, None)?;
    let recorder = Recorder { project, lane: Lane::new(project, reference, jobs), options };
    recorder.lane.runner()?;
    let _lock = file::lock_folder(&folder)?;

    let skips = project.known.skips(&project.matrix, reference, HostClass::current()?);
    let is_run = |test: &&Planned<'_>| skips.matching(&test.id).next().is_none();
    let planned: Vec<&Planned<'_>> = plan.tests.iter().filter(is_run).collect();
    let prepared = prepare_all(&Preparer::new(project, reference), &planned, jobs)?;
    let tests: Vec<_> = planned.into_iter().zip(prepared).collect();

    let mut tally: (ProgressBar, BTreeMap<Change, usize>) =
        (progress::bar("Recording", tests.len()), BTreeMap::new());
    let work = |(planned, test): &(&Planned<'_>, Result<Prepared, Absent>)| match test {
        Ok(test) => recorder.record(planned, test),
        Err(absent) => Ok(unavailable(&planned.id, absent)),
    };
    let show = |(bar, counts): &mut (ProgressBar, BTreeMap<_, _>), (change, test)| {
        bar.inc(1);
        *counts.entry(change).or_default() += 1;
        bar.suspend(|| show(change, &test))
    };
    for_each(&tests, jobs, work, &mut tally, show, |_| Ok(()))?;
    let (bar, counts) = tally;
    drop(bar);
    if !selection.is_filtered() {
        remove_orphans(project, reference, &plan, &folder)?;
    }

    let count = |change| counts.get(&change).copied().unwrap_or_default();
    say!(
        "{}: {} recordings written, {} unchanged, {} withheld, {} refused, {} not run",
        reference.name,
        count(Change::Written),
        count(Change::Unchanged),
        count(Change::Withheld),
        count(Change::Refused),
        count(Change::Unavailable),
    );
    if count(Change::Withheld) > 0 {
        say!("If the new values are right, run this again with --accept.");
    }
    Ok(match counts.last_key_value() {
        _ if count(Change::Withheld) + count(Change::Refused) > 0 => Exit::Red,
        Some((Change::Unavailable, _)) if counts.len() == 1 => Exit::NothingRan,
        _ => Exit::Green,
    })
}

impl Recorder<'_> {
    fn record(&self, planned: &Planned<'_>, test: &Prepared) -> Result<(Change, TestResult)> {
        let (id, key, mode) = (&planned.id, self.lane.key(test), &self.lane.mode.name);
        let mut result = TestResult { id: id.clone(), ..TestResult::default() };
        let corpus = self.project.corpus(planned.names().0)?;
        let current = self.project.recording(corpus, mode, id, &key)?.ok();
        if self.options.stale && current.is_some() {
            return Ok((Change::Unchanged, result));
        }
        let runner = match self.lane.runner_for(test)? {
            Ok(runner) => runner,
            Err(absent) => return Ok(unavailable(id, &absent)),
        };

        let started = Instant::now();
        let first = test.observe(runner)?;
        let milliseconds = started.elapsed().as_millis() as u64;
        if let Some(flaw) = judge::flaw(&first.values, test.reader.format, test.ending.as_ref()) {
            let log = first.get(name::STDERR).unwrap_or_default().to_owned() + &first.log;
            let broken = TestResult { log, ..TestResult::whole(id, Verdict::Broken, flaw) };
            return Ok((Change::Refused, broken));
        }
        let later = (1..self.options.repeat).map(|_| Ok(test.observe(runner)?.values));
        let unsteady = judge::varying(&first.values, later)?;
        judge::mark_varying(&mut result.checks, unsteady, Verdict::Unstable, "Linux");
        if result.is_red() {
            return Ok((Change::Refused, result));
        }

        let path = Recording::path(&self.project.root, mode, id);
        if current.as_ref().is_some_and(|current| current.values == first.values) {
            return Ok((Change::Unchanged, result));
        }
        if let Some(old) = current.map_or_else(|| Recording::read(&path), |old| Ok(Some(old)))? {
            result.checks = changed_values(id, &old.values, &first.values);
            if result.is_red() && !self.options.accept {
                return Ok((Change::Withheld, result));
            }
        }
        let kernel = self.lane.kernel()?.context("the reference is not Linux")?;
        Recording::new(kernel, key, milliseconds, first.values).write(&path)?;
        Ok((Change::Written, result))
    }
}

/// A new check changes nothing that was recorded.
fn changed_values(id: &str, old: &Values, new: &Values) -> Vec<CheckResult> {
    let mut checks = judge::compare(id, old, new, &Rules::default());
    checks.retain(|check| check.linux.is_some() || !name::is_check(&check.name));
    checks
}

fn unavailable(id: &str, absent: &Absent) -> (Change, TestResult) {
    (Change::Unavailable, TestResult::whole(id, Verdict::NotJudged, absent.to_string()))
}

fn show(change: Change, test: &TestResult) -> Result<()> {
    let id = &test.id;
    match change {
        Change::Written if test.is_red() => say!("changed {id}"),
        Change::Withheld => say!("would change {id}"),
        Change::Refused => say!("not recorded: {id}"),
        Change::Unavailable => {
            test.checks
                .iter()
                .flat_map(|check| &check.note)
                .for_each(|why| say!("not run: {id}: {why}"));
        }
        Change::Unchanged | Change::Written => {}
    }
    report::print(|out| terminal::write_red_checks(test, ["recorded", "now"], out))
}

/// Removes the recordings of tests that are gone from the planned corpora, or whose corpus is.
fn remove_orphans(
    project: &Project,
    reference: &Mode,
    plan: &Plan<'_>,
    folder: &Path,
) -> Result<()> {
    let path = |test: &Planned<'_>| Recording::path(&project.root, &reference.name, &test.id);
    let in_use: BTreeSet<PathBuf> = plan.tests.iter().map(path).collect();
    for corpus in file::list(folder, 1)? {
        let name = corpus.file_name().unwrap_or_default().to_string_lossy();
        if plan.selected.contains_key(&*name) || project.corpus(&name).is_err() {
            for recording in file::list(&corpus, usize::MAX)? {
                if recording.extension().is_some_and(|ending| ending == "yaml")
                    && !in_use.contains(&recording)
                {
                    fs::remove_file(&recording)?;
                    say!("removed {}: its test is gone", recording.display());
                }
            }
        }
    }
    Ok(())
}
