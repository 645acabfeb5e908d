//! Starts a suite's program again and again, so that one case's crash does not hide the rest.

use std::collections::{HashSet, VecDeque};

use anyhow::Result;

use crate::{
    format::{Cases, Format, Observation, Reader, Status, gtest, tap},
    run::{Ending, Job, Outcome, Runner, StagedFile},
};

/// In the arguments that resume a TAP producer: the number of cases to pass over.
const COUNT: &str = "{count}";
/// After this many crashes, or this many hangs, the remaining cases are given up.
const MOST_CRASHES: usize = 500;
const MOST_HANGS: usize = 10;
/// How many gtest cases share one process, and one deadline.
const BATCH: usize = 50;
const IGNORE_FILE: &str = "harness-ignored-cases";

/// `resume` holds the arguments that make a TAP producer pass over its first cases.
pub fn observe(
    runner: &dyn Runner,
    job: &Job,
    reader: &Reader,
    resume: &[String],
) -> Result<Observation> {
    let mut runs =
        Runs { runner, job, reader, cases: Cases::default(), whole: None, crashes: 0, hangs: 0 };
    match reader.format {
        Format::Gtest => runs.gtest()?,
        Format::Regrtest => runs.regrtest()?,
        Format::Tap if !resume.is_empty() => runs.tap(resume)?,
        _ => return Ok(reader.read(&runner.run(job)?)),
    }
    let whole = runs.whole.unwrap_or_else(|| Outcome::bare(Ending::Exit(0)));
    Ok(reader.read_joined(runs.cases, &whole))
}

struct Runs<'a> {
    runner: &'a dyn Runner,
    job: &'a Job,
    reader: &'a Reader,
    cases: Cases,
    /// The output and files of all runs, with the first ending that is not a success.
    whole: Option<Outcome>,
    crashes: usize,
    hangs: usize,
}

impl Runs<'_> {
    fn job_with(&self, args: impl IntoIterator<Item = String>) -> Job {
        let mut job = self.job.clone();
        job.args.extend(args);
        job
    }

    /// Returns whether another run is worth its time.
    fn add(&mut self, cases: Cases, outcome: Outcome) -> bool {
        self.crashes += usize::from(cases.was_interrupted());
        self.hangs += usize::from(!matches!(outcome.ending, Ending::Exit(_) | Ending::Signal(_)));
        self.cases.append(cases);
        let Some(whole) = &mut self.whole else {
            self.whole = Some(outcome);
            return true;
        };
        for (all, more) in
            [(&mut whole.stdout, outcome.stdout), (&mut whole.stderr, outcome.stderr)]
        {
            all.bytes.extend(more.bytes);
            all.truncated |= more.truncated;
        }
        whole.files.extend(outcome.files);
        if whole.ending == Ending::Exit(0) {
            whole.ending = outcome.ending;
        }
        self.crashes < MOST_CRASHES && self.hangs < MOST_HANGS
    }

    fn gtest(&mut self) -> Result<()> {
        let listing = self.runner.run(&self.job_with(["--gtest_list_tests".to_owned()]))?;
        let mut pending = VecDeque::from(gtest::read_list(&listing.stdout.bytes));
        if listing.ending != Ending::Exit(0) || pending.is_empty() {
            self.cases.require(false, "it did not list its cases");
            self.whole = Some(listing);
            return Ok(());
        }
        while !pending.is_empty() {
            let mut batch: Vec<String> = pending.drain(..BATCH.min(pending.len())).collect();
            let outcome =
                self.runner.run(&self.job_with([format!("--gtest_filter={}", batch.join(":"))]))?;
            let mut cases = self.reader.cases(&outcome);
            let (size, reported) =
                (batch.len(), cases.results.iter().map(|(name, _)| name).collect::<HashSet<_>>());
            batch.retain(|name| !reported.contains(name));
            // Without progress, what failed is the set-up of the first case.
            if batch.len() == size {
                cases.blame(batch.remove(0), &outcome.ending);
            }
            batch.into_iter().rev().for_each(|name| pending.push_front(name));
            if !self.add(cases, outcome) {
                break;
            }
        }
        self.cases.require(pending.is_empty(), "some of its cases did not run");
        Ok(())
    }

    fn regrtest(&mut self) -> Result<()> {
        let mut job = self.job.clone();
        loop {
            let mut outcome = self.runner.run(&job)?;
            outcome.files.remove(IGNORE_FILE.as_bytes());
            let cases = self.reader.cases(&outcome);
            let is_new = |(name, _): &(String, Status)| {
                self.cases.results.iter().all(|(old, _)| old != name)
            };
            let advanced = cases.was_interrupted() && cases.results.last().is_some_and(is_new);
            if !self.add(cases, outcome) || !advanced {
                return Ok(());
            }
            let done: String =
                self.cases.results.iter().flat_map(|(name, _)| [name, "\n"]).collect();
            job = self.job_with(["--ignorefile".to_owned(), IGNORE_FILE.to_owned()]);
            let content = done.into_bytes().into();
            job.files.push(StagedFile { path: IGNORE_FILE.to_owned(), content, executable: false });
        }
    }

    fn tap(&mut self, resume: &[String]) -> Result<()> {
        let (mut job, mut done) = (self.job.clone(), 0);
        loop {
            let outcome = self.runner.run(&job)?;
            let stdout = self.reader.normalise(&outcome.stdout.bytes);
            let (cases, reached) = tap::read(tap::Dialect::Tap, &stdout, &outcome.ending, done);
            let advanced = cases.was_interrupted() && reached > done;
            if !self.add(cases, outcome) || !advanced {
                return Ok(());
            }
            done = reached;
            job = self.job_with(resume.iter().map(|word| word.replace(COUNT, &done.to_string())));
        }
    }
}
