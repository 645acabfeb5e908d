//! Traces a test on both sides, and has the traces compared.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, bail};

use super::{
    Comparison,
    tracer::{Log, Tracer},
};
use crate::{
    config::Mode,
    error::Usage,
    format::printable,
    judge::Verdict,
    plan::{Plan, Prepared, Preparer},
    progress,
    project::Project,
    session::Lane,
    store::{
        file,
        results::{Results, TestResult},
    },
};

/// Up to this many calls, Linux is traced a second time to learn what varies by itself.
const RETRACED_CALLS: usize = 50_000;
const RETRIES_IF_GARBLED: usize = 2;

pub struct Explainer<'a> {
    mode: &'a Mode,
    linux: Side<'a>,
    subject: Side<'a>,
}

struct Side<'a> {
    tracer: &'a Tracer,
    lane: Lane<'a>,
}

impl Side<'_> {
    fn trace(&self, test: &Prepared) -> Result<Log> {
        let attempt = || self.tracer.trace(self.lane.runner_for(test)??, &test.job);
        let mut best = attempt()?;
        for _ in 0..RETRIES_IF_GARBLED {
            let garbled = best.garbled_places();
            if garbled > 0 {
                best =
                    Some(attempt()?).filter(|next| next.garbled_places() < garbled).unwrap_or(best);
            }
        }
        Ok(best)
    }
}

impl Explainer<'_> {
    /// Lends `work` an explainer of `mode`. Fails with `Absent` if the mode has no trace.
    pub fn with<T>(
        project: &Project,
        mode: &Mode,
        work: impl FnOnce(&Explainer<'_>) -> Result<T>,
    ) -> Result<T> {
        let Some(reference) = project.matrix.reference_of(mode) else {
            bail!(Usage(format!("{} has no `reference` to compare with", mode.name)));
        };
        let descriptors = mode.trace.as_ref().map_or(0, |tracing| tracing.descriptors);
        let subject = Tracer::new(project, mode, descriptors)?;
        let linux = Tracer::new(project, reference, descriptors)?;
        let [linux, subject] = [&linux, &subject]
            .map(|tracer| Side { tracer, lane: Lane::new(project, &tracer.mode, 1) });
        work(&Explainer { mode, linux, subject })
    }

    /// Both logs are also written to the folder `keep`, if there is one.
    pub fn compare<T>(
        &self,
        test: &Prepared,
        keep: Option<&Path>,
        read: impl FnOnce(&Comparison<'_>) -> T,
    ) -> Result<T> {
        let (subject, linux) = (self.subject.trace(test)?, self.linux.trace(test)?);
        if let Some(folder) = keep {
            file::write_text(&folder.join("linux.trace"), &linux.text)?;
            file::write_text(&folder.join("subject.trace"), &subject.text)?;
        }
        let (subject, linux) = (subject.read(), linux.read());
        if subject.is_empty() {
            bail!("{}'s log holds no call; is the `format` of its `trace` right?", self.mode.name);
        }
        let lacks = self.mode.trace.as_ref().map_or(&[][..], |tracing| &tracing.lacks);
        let mut comparison = Comparison::new(&linux, &subject, &self.mode.name, lacks);
        if comparison.differs() && linux.len() <= RETRACED_CALLS {
            comparison.discount_noise(&self.linux.trace(test)?.read());
        }
        Ok(read(&comparison))
    }
}

/// Gives each new divergence in `results` its explanation, or the reason why it has none.
pub fn attach(
    project: &Project,
    mode: &Mode,
    plan: &Plan<'_>,
    results: &mut Results,
) -> Result<()> {
    let mut tests: Vec<&mut TestResult> =
        results.tests.iter_mut().filter(|test| divergences(test).next().is_some()).collect();
    if tests.is_empty() {
        return Ok(());
    }
    let definitions: BTreeMap<&String, _> =
        plan.tests.iter().filter_map(|test| Some((&test.id, test.definition?))).collect();
    let preparer = Preparer::new(project, mode);
    Explainer::with(project, mode, |explainer| {
        let bar = progress::bar("Explaining", tests.len());
        for result in bar.wrap_iter(tests.iter_mut()) {
            let Some(&(corpus, test)) = definitions.get(&result.id) else { continue };
            let each = |text: &dyn Fn(&str) -> String| {
                divergences(result).map(|check| (check.to_owned(), text(check))).collect()
            };
            let explained =
                explainer.compare(&preparer.prepare(Some(corpus), test)?, None, |comparison| {
                    each(&|check| comparison.account(Some(check)).text)
                });
            result.explanations = explained.unwrap_or_else(|error| {
                each(&|_| printable(format!("No explanation: {error:#}").as_bytes()))
            });
        }
        Ok(())
    })
}

fn divergences(test: &TestResult) -> impl Iterator<Item = &str> {
    let checks = test.checks.iter();
    let new = checks.filter(|check| matches!(check.verdict, Verdict::Diverged | Verdict::Moved));
    new.map(|check| check.name.as_str())
}
