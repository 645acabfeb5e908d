//! One test, from Linux's values and the subject's to its verdicts.

use std::time::Instant;

use anyhow::Result;

use super::{Lane, Options};
use crate::{
    config::{Corpus, Patterns},
    format::{Observation, Values, name},
    judge::{self, Verdict},
    plan::Prepared,
    project::Project,
    run::Runner,
    store::{
        known::{Rules, Skip},
        recording::{Recording, Unusable},
        results::{CheckResult, TestResult},
    },
};

pub struct Trial<'a> {
    pub project: &'a Project,
    pub options: &'a Options,
    pub subject: &'a Lane<'a>,
    pub rules: &'a Rules<'a>,
    pub reference: Option<(&'a Lane<'a>, Patterns<&'a Skip>)>,
}

/// What a subject is held to.
enum Standard {
    Linux {
        values: Values,
        kernel: Option<String>,
        log: String,
    },
    /// The test's own verdicts. If the reference skips it, the reason why.
    Own {
        skipped: Option<String>,
    },
    /// None can be had, and this is the verdict.
    Lacking(Verdict, String),
}

impl Trial<'_> {
    pub fn judge(&self, corpus: &Corpus, id: &str, test: &Prepared) -> Result<TestResult> {
        if test.job.root && self.subject.mode.image().is_none() {
            return Ok(TestResult::whole(id, Verdict::Skipped, "only a VM lets a test be root"));
        }
        let mut result = TestResult { id: id.to_owned(), ..TestResult::default() };
        let standard = self.standard(corpus, id, test, &mut result.unrecorded)?;
        match &standard {
            Standard::Lacking(verdict, why) => return Ok(TestResult::whole(id, *verdict, why)),
            Standard::Linux { values, kernel, log } => {
                if let Some(flaw) = judge::flaw(values, test.reader.format, test.ending.as_ref()) {
                    let why = format!("the test proves nothing, because on Linux {flaw}");
                    let log = values.get(name::STDERR).cloned().unwrap_or_default() + log;
                    return Ok(TestResult { log, ..TestResult::whole(id, Verdict::Broken, why) });
                }
                result.kernel.clone_from(kernel);
            }
            Standard::Own { .. } if self.subject.mode.is_real_linux() => {
                result.kernel = self.subject.kernel()?;
            }
            Standard::Own { .. } => {}
        }

        let runner = match self.subject.runner_for(test)? {
            Ok(runner) => runner,
            Err(absent) => {
                return Ok(TestResult::whole(id, Verdict::NotJudged, absent.to_string()));
            }
        };
        let started = Instant::now();
        let first = test.observe(runner)?;
        result.seconds = started.elapsed().as_secs_f64();
        result.checks = self.compare(id, test, &standard, &first);
        if self.options.repeat > 1 {
            self.repeat(test, runner, &standard, &first, &mut result.checks)?;
        } else if let Some(quarantine) = self.rules.quarantines.matching(id).next() {
            for _ in 0..if result.is_red() { quarantine.retries() } else { 0 } {
                let retry = self.compare(id, test, &standard, &test.observe(runner)?);
                if judge::excuse_by_retry(&mut result.checks, &retry, &quarantine.reason) {
                    break;
                }
            }
        }
        if result.is_red() {
            result.log = first.log;
        }
        Ok(result)
    }

    /// Leaves in `unrecorded` why the recording was passed over, if it was.
    fn standard(
        &self,
        corpus: &Corpus,
        id: &str,
        test: &Prepared,
        unrecorded: &mut Option<String>,
    ) -> Result<Standard> {
        let Some((reference, skips)) = &self.reference else {
            return Ok(Standard::Own { skipped: None });
        };
        let is_own_reference = reference.mode.name == self.subject.mode.name;
        let skip = skips.matching(id).next().filter(|_| !self.options.run_skipped);
        if let Some(skip) = skip {
            let why = format!("skipped on {}: {}", reference.mode.name, skip.reason);
            return Ok(Standard::Own { skipped: Some(why) });
        }
        let unusable = if self.options.live && !is_own_reference {
            None
        } else {
            match self.project.recording(corpus, &reference.mode.name, id, &reference.key(test))? {
                Ok(Recording { values, kernel, .. }) => {
                    return Ok(Standard::Linux {
                        values,
                        kernel: Some(kernel),
                        log: String::new(),
                    });
                }
                Err(unusable) => Some(unusable),
            }
        };
        *unrecorded = unusable.as_ref().map(Unusable::to_string);
        if is_own_reference {
            return Ok(Standard::Own { skipped: None });
        }
        Ok(match (reference.runner_for(test)?, unusable) {
            (Ok(runner), _) => {
                let Observation { values, log, .. } = test.observe(runner)?;
                Standard::Linux { values, kernel: reference.kernel()?, log }
            }
            (Err(absent), None) => Standard::Lacking(Verdict::NotJudged, absent.to_string()),
            (Err(absent), Some(unusable)) => {
                let verdict = match unusable {
                    Unusable::MirrorMoved(_) => Verdict::NotJudged,
                    Unusable::Missing | Unusable::Stale(_) => Verdict::Unrecorded,
                };
                Standard::Lacking(verdict, format!("{unusable}, and {absent}"))
            }
        })
    }

    fn compare(
        &self,
        id: &str,
        test: &Prepared,
        standard: &Standard,
        subject: &Observation,
    ) -> Vec<CheckResult> {
        let expected = match standard {
            Standard::Linux { values, .. } => values,
            _ => &judge::own_expectation(subject, test.ending.as_ref()),
        };
        let mut checks = judge::compare(id, expected, &subject.values, self.rules);
        if test.reader.format.has_cases() {
            judge::mark_idle_cases(&mut checks);
        }
        if let Standard::Own { skipped: Some(why) } = standard {
            judge::mark_uncompared(&mut checks, why);
        }
        checks
    }

    /// Runs the subject again. Where it is then red, asks whether Linux itself is steady.
    fn repeat(
        &self,
        test: &Prepared,
        runner: &dyn Runner,
        standard: &Standard,
        first: &Observation,
        checks: &mut Vec<CheckResult>,
    ) -> Result<()> {
        let varying = |runner: &dyn Runner, first: &Values, more: usize| {
            judge::varying(first, (0..more).map(|_| Ok(test.observe(runner)?.values)))
        };
        let (verdict, side) = match self.subject.mode.is_real_linux() {
            true => (Verdict::Unstable, "Linux"),
            false => (Verdict::Flaky, "the subject"),
        };
        let unsteady = varying(runner, &first.values, self.options.repeat - 1)?;
        judge::mark_varying(checks, unsteady, verdict, side);
        if let (Standard::Linux { values, .. }, Some((reference, _))) = (standard, &self.reference)
            && (self.options.live || checks.iter().any(|check| check.verdict.is_red()))
            && let Ok(runner) = reference.runner_for(test)?
        {
            let unsteady = varying(runner, values, self.options.repeat)?;
            judge::mark_varying(checks, unsteady, Verdict::Unstable, "Linux");
        }
        Ok(())
    }
}
