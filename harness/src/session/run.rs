//! One mode's run, from its plan to its files.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::Result;
use indicatif::ProgressBar;

use super::{Lane, for_each, prepare_all, trial::Trial};
use crate::{
    config::Mode,
    error::{Absent, Usage},
    host::HostClass,
    judge::{self, Verdict},
    plan::{Plan, Planned, Preparer},
    progress,
    project::Project,
    report::junit,
    store::{
        file::{self, Version},
        journal::Journal,
        known::Rules,
        results::{Reference, Results, Run, Shard, TestResult},
    },
};

#[derive(Debug, Clone)]
pub struct Options {
    pub host: HostClass,
    pub jobs: usize,
    /// Ask the running reference, not its recording.
    pub live: bool,
    /// A test that cannot be judged makes the run incomplete.
    pub require: bool,
    pub repeat: usize,
    pub run_skipped: bool,
    pub filtered: bool,
    pub shard: Option<Shard>,
    /// The folder that holds each mode's results.
    pub out: PathBuf,
    /// See [`Run::command`].
    pub command: Vec<String>,
}

/// Is shown a run's results once they are on disk, also when the run was cut short.
pub type Listener<'a> = &'a mut dyn FnMut(&Results, &Path) -> Result<()>;

struct State<'a> {
    project: &'a Project,
    rules: &'a Rules<'a>,
    results: Results,
    folder: PathBuf,
    journal: Journal,
    started: Instant,
    bar: ProgressBar,
    listener: Listener<'a>,
}

/// Marks a run that is yet to start as incomplete, in case its turn never comes.
pub fn announce(project: &Project, mode: &Mode, plan: &Plan<'_>, options: &Options) -> Result<()> {
    let folder = options.out.join(&mode.name);
    let _lock = file::lock_folder(&folder)?;
    begin(&folder, &unfinished(project, mode, plan, options)).map(drop)
}

/// From here on, no kill can leave the last run's green files in place.
fn begin(folder: &Path, unfinished: &Results) -> Result<Journal> {
    let journal = Journal::begin(folder, unfinished)?;
    junit::write(unfinished, folder).map(|()| journal)
}

/// Runs `plan`. Only bad configuration is an error: any other failure gives incomplete results.
pub fn run(
    project: &Project,
    mode: &Mode,
    plan: &Plan<'_>,
    options: &Options,
    listener: Listener<'_>,
) -> Result<Results> {
    let folder = options.out.join(&mode.name);
    let _lock = file::lock_folder(&folder)?;
    let results = unfinished(project, mode, plan, options);
    let journal = begin(&folder, &results)?;
    let (started, bar) = (Instant::now(), ProgressBar::hidden());
    let rules = &project.known.rules(&project.matrix, mode, options.host);
    let mut state = State { project, rules, results, folder, journal, started, bar, listener };

    let outcome = run_tests(mode, plan, options, &mut state);
    let unjudged = state.results.checks().find(|check| check.verdict == Verdict::NotJudged);
    let incomplete = match (&outcome, unjudged.filter(|_| options.require)) {
        (Err(error), _) => Some(format!("{error:#}")),
        (Ok(()), Some(check)) => check.note.as_ref().map(|why| format!("required, but {why}")),
        (Ok(()), None) => None,
    };
    state.save(incomplete)?;
    match outcome {
        Err(error) if error.is::<Usage>() => Err(error),
        _ => state.show().map(|()| state.results),
    }
}

fn unfinished(project: &Project, mode: &Mode, plan: &Plan<'_>, options: &Options) -> Results {
    let reference = project.matrix.reference_of(mode).map(|reference| Reference {
        mode: reference.name.clone(),
        image: reference.image().unwrap_or("the host").to_owned(),
    });
    let run = Run {
        mode: mode.name.clone(),
        host: options.host,
        started: jiff::Timestamp::now().to_string(),
        seconds: 0.0,
        commit: project.commit(),
        reference,
        filtered: options.filtered,
        shard: options.shard,
        selected: plan.selected.clone(),
        plan: plan.digest.clone(),
        command: options.command.clone(),
    };
    let incomplete = Some("the run did not finish".to_owned());
    Results { version: Version, run, incomplete, issues: Default::default(), tests: Vec::new() }
}

fn run_tests(mode: &Mode, plan: &Plan<'_>, options: &Options, state: &mut State<'_>) -> Result<()> {
    let (project, rules) = (state.project, state.rules);
    let subject = Lane::new(project, mode, options.jobs);
    let reference_mode = project.matrix.reference_of(mode);
    let other = reference_mode.filter(|reference| reference.name != mode.name);
    let other = other.map(|reference| Lane::new(project, reference, options.jobs));
    let reference = reference_mode.map(|reference| {
        let skips = project.known.skips(&project.matrix, reference, options.host);
        (other.as_ref().unwrap_or(&subject), skips)
    });
    let trial = Trial { project, options, subject: &subject, rules, reference };
    let complete = |planned: &Planned<'_>, mut result: TestResult| {
        if let Some((corpus, test)) = planned.definition {
            result.source = Some(corpus.source_of(test));
            if let Some(listed) = plan.listing(planned).filter(|_| !options.run_skipped) {
                judge::hold_to_baseline(&mut result, listed);
            }
        }
        result
    };

    let absent: Option<Absent> =
        subject.runner().err().map(|error| error.downcast()).transpose()?;
    let mut runnable = Vec::new();
    for planned in &plan.tests {
        let skip = rules.skips.matching(&planned.id).next().filter(|_| !options.run_skipped);
        let (verdict, why) = match (planned.definition, skip, &absent) {
            (None, ..) => (Verdict::Vanished, "the baseline lists it, and it is gone".to_owned()),
            (_, Some(skip), _) => (Verdict::Skipped, skip.reason.clone()),
            (.., Some(absent)) => (Verdict::NotJudged, absent.to_string()),
            _ => {
                runnable.push(planned);
                continue;
            }
        };
        state.add(complete(planned, TestResult::whole(&planned.id, verdict, why)))?;
    }

    let prepared = prepare_all(&Preparer::new(project, mode), &runnable, options.jobs)?;
    let tests: Vec<_> = runnable.into_iter().zip(prepared).collect();
    state.bar = progress::bar(&mode.name, tests.len());
    let judge = |(planned, prepared): &(&Planned<'_>, Result<_, Absent>)| {
        let result = match prepared {
            Ok(test) => trial.judge(project.corpus(planned.names().0)?, &planned.id, test)?,
            Err(absent) => TestResult::whole(&planned.id, Verdict::NotJudged, absent.to_string()),
        };
        Ok(complete(planned, result))
    };
    for_each(&tests, options.jobs, judge, state, State::add, |state| {
        state.save(Some("the run was interrupted".to_owned()))?;
        state.show()
    })
}

impl State<'_> {
    fn add(&mut self, test: TestResult) -> Result<()> {
        self.journal.append(&test)?;
        self.bar.inc(1);
        if test.is_red() {
            self.bar.set_message(format!("last red: {}", test.id));
        }
        self.results.tests.push(test);
        Ok(())
    }

    fn save(&mut self, incomplete: Option<String>) -> Result<()> {
        self.bar.finish_and_clear();
        let results = &mut self.results;
        results.incomplete = incomplete;
        results.run.seconds = self.started.elapsed().as_secs_f64();
        results.tests.sort_by(|left, right| left.id.cmp(&right.id));
        let named: BTreeSet<&String> = results.checks().flat_map(|check| &check.issue).collect();
        let issues = self.rules.issues.iter().filter(|issue| named.contains(&issue.title));
        results.issues = issues.map(|issue| (issue.title.clone(), issue.summary())).collect();
        self.journal.finish(results)?;
        junit::write(results, &self.folder)
    }

    fn show(&mut self) -> Result<()> {
        (self.listener)(&self.results, &self.folder)
    }
}
