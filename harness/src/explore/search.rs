//! Runs cases on both sides, and turns those that differ into findings.

use std::{collections::BTreeMap, fs, path::PathBuf, time::Duration};

use anyhow::{Context, Result};

use super::{
    case::Case,
    cause::{self, Cause, Ingredients},
    descriptions::{BUILT_IN, Descriptions},
    generate::generate,
    interpreter::{BATCH, Interpreter},
    probe,
    shrink::shrink,
    symptom::{Answer, Symptom},
};
use crate::{
    config::{Code, Name, Test},
    error::Usage,
    format::{Format, name},
    judge,
    plan::{Prepared, Preparer},
    progress,
    project::Project,
    run::Runner,
    session::{Lane, for_each},
};

/// How many of a group's cases are tried before it is given up as unstable.
const ATTEMPTS: usize = 3;
/// How many times Linux must give the same answer, and the subject another.
const CONFIRMATIONS: usize = 3;
/// The interpreter ends a case that hangs by itself, so this only catches a subject that is stuck.
const BATCH_TIMEOUT: Duration = Duration::from_secs(600);
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Explorer<'a> {
    descriptions: &'a Descriptions,
    preparer: Preparer<'a>,
    interpreter: Interpreter<'a>,
    reference: Side<'a>,
    subject: Side<'a>,
    jobs: usize,
}

struct Side<'a> {
    name: &'a str,
    runner: &'a dyn Runner,
}

/// The cases that showed one symptom.
pub struct Group {
    symptom: Symptom,
    count: usize,
    /// The shortest ones, each with its index and cut after the step that differs.
    samples: Vec<(u64, Case)>,
}

/// A difference that a stand-alone probe has shown every time.
pub struct Finding {
    pub symptom: Symptom,
    /// How many of the generated cases had the symptom.
    pub cases: usize,
    pub(super) ingredients: Ingredients,
    pub source: String,
    pub linux: String,
    pub subject: String,
}

pub struct Findings {
    pub causes: Vec<Cause>,
    /// Symptoms that no probe showed reliably.
    pub unstable: Vec<Symptom>,
}

impl Group {
    /// The outcome does not depend on the order in which cases arrive.
    fn add(&mut self, index: u64, case: Case) {
        self.count += 1;
        self.samples.push((index, case));
        self.samples.sort_by_key(|(index, case)| (case.steps.len(), *index));
        self.samples.truncate(ATTEMPTS);
    }
}

impl<'a> Explorer<'a> {
    pub fn new(
        project: &'a Project,
        reference: &'a Lane<'a>,
        subject: &'a Lane<'a>,
        jobs: usize,
    ) -> Result<Self> {
        let preparer = Preparer::new(project, subject.mode);
        let side =
            |lane: &'a Lane<'a>| lane.runner().map(|runner| Side { name: &lane.mode.name, runner });
        let (subject, reference) = (side(subject)?, side(reference)?);
        let build = |source| Ok(prepare(&preparer, source, BATCH_TIMEOUT)?.job);
        let interpreter = Interpreter::new(&BUILT_IN, &project.cache, build)?;
        Ok(Self { descriptions: &BUILT_IN, preparer, interpreter, reference, subject, jobs })
    }

    pub fn search(&self, seed: u64, cases: u64) -> Result<Vec<Group>> {
        let bar = progress::bar("Exploring", cases as usize);
        let starts: Vec<u64> = (0..cases).step_by(BATCH).collect();
        let try_batch = |&start: &u64| {
            let indices = start..cases.min(start + BATCH as u64);
            let batch: Vec<Case> =
                indices.clone().map(|index| generate(self.descriptions, seed, index)).collect();
            let differences = self.compare(&batch)?;
            bar.inc(batch.len() as u64);
            Ok(indices.zip(batch).zip(differences).collect::<Vec<_>>())
        };
        let sort_into_groups =
            |groups: &mut BTreeMap<Symptom, Group>, tried: Vec<((u64, Case), Difference)>| {
                for ((index, mut case), difference) in tried {
                    let Some((step, symptom)) = difference else { continue };
                    case.steps.truncate(step + 1);
                    let empty =
                        || Group { symptom: symptom.clone(), count: 0, samples: Vec::new() };
                    groups.entry(symptom.clone()).or_insert_with(empty).add(index, case);
                }
                Ok(())
            };
        let mut groups = BTreeMap::new();
        for_each(&starts, self.jobs, try_batch, &mut groups, sort_into_groups, |_| Ok(()))?;
        Ok(groups.into_values().collect())
    }

    pub fn findings(&self, groups: &[Group]) -> Result<Findings> {
        let bar = progress::bar("Shrinking", groups.len());
        let isolate = |group: &Group| Ok(self.isolate(group)?.ok_or_else(|| group.symptom.clone()));
        let sort = |(found, unstable): &mut (Vec<_>, Vec<_>), outcome| {
            match outcome {
                Ok(finding) => found.push(finding),
                Err(symptom) => unstable.push(symptom),
            }
            bar.inc(1);
            Ok(())
        };
        let mut sorted = Default::default();
        for_each(groups, self.jobs, isolate, &mut sorted, sort, |_| Ok(()))?;
        let (found, mut unstable) = sorted;
        unstable.sort();
        Ok(Findings { causes: cause::causes(found), unstable })
    }

    /// The group's difference as a probe, unless it is unstable or does not show alone.
    fn isolate(&self, group: &Group) -> Result<Option<Finding>> {
        let first_failing = |cases: &[Case]| {
            let shows_symptom = |(case, difference): (&Case, Difference)| {
                difference.is_some_and(|(step, symptom)| {
                    step == case.steps.len() - 1 && symptom == group.symptom
                })
            };
            Ok(cases.iter().zip(self.compare(cases)?).position(shows_symptom))
        };
        for (_, sample) in &group.samples {
            let case = shrink(self.descriptions, sample.clone(), first_failing)?;
            if let Some(finding) = self.confirm(group, &case)? {
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    fn compare(&self, cases: &[Case]) -> Result<Vec<Difference>> {
        let run = |side: &Side<'_>| -> Result<Vec<Vec<Answer>>> {
            let answers = self.interpreter.run(side.runner, cases);
            answers.with_context(|| format!("cannot explore on {}", side.name))
        };
        let answers = run(&self.reference)?.into_iter().zip(run(&self.subject)?);
        let find = |(case, (linux, subject)): (&Case, (Vec<Answer>, Vec<Answer>))| {
            Symptom::find(self.descriptions, case, &linux, &subject)
        };
        Ok(cases.iter().zip(answers).map(find).collect())
    }

    /// Builds and runs the case's probe, as `harness diff` would.
    fn confirm(&self, group: &Group, case: &Case) -> Result<Option<Finding>> {
        let source = probe::source(self.descriptions, case);
        if source.lines().count() > probe::MOST_LINES {
            return Ok(None);
        }
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("finding.c");
        fs::write(&path, &source)?;
        let test = prepare(&self.preparer, path, PROBE_TIMEOUT)?;
        let check = probe::check_name(self.descriptions, case);
        let linux = test.observe(self.reference.runner)?.values;
        if judge::flaw(&linux, Format::Observe, None).is_some() {
            return Ok(None);
        }
        let mut subject = linux.clone();
        for _ in 0..CONFIRMATIONS {
            subject = test.observe(self.subject.runner)?.values;
            if subject.get(&check) == linux.get(&check)
                || test.observe(self.reference.runner)?.values != linux
            {
                return Ok(None);
            }
        }
        let [linux, subject] = [linux, subject].map(|values| {
            values.get(&check).or(values.get(name::ENDING)).cloned().unwrap_or_default()
        });
        let (symptom, ingredients) =
            (group.symptom.clone(), cause::ingredients(self.descriptions, case));
        Ok(Some(Finding { symptom, cases: group.count, ingredients, source, linux, subject }))
    }
}

/// The first step that differs, and how.
type Difference = Option<(usize, Symptom)>;

fn prepare(preparer: &Preparer<'_>, source: PathBuf, timeout: Duration) -> Result<Prepared> {
    let name = Name::try_from("explore".to_owned()).map_err(Usage)?;
    let cflags = ["-Wall", "-Wextra", "-Werror"].map(String::from).to_vec();
    preparer.prepare(None, &Test { timeout, cflags, ..Test::new(name, Code::Source(source)) })
}
