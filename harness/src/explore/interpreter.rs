//! The guest program that runs many cases without compiling any.
//!
//! Each template of the descriptions is compiled into it as one rule of a stack machine. A case is
//! then a list of 16-bit words in postfix order, and a step's answer is three 64-bit numbers.

use std::{fmt::Write, fs, path::PathBuf};

use anyhow::{Result, bail};
use bstr::ByteSlice;

use super::{
    case::{Case, Value},
    descriptions::{Descriptions, Template},
    symptom::Answer,
};
use crate::{
    digest,
    fixtures::Cache,
    run::{Job, Runner},
};

const SOURCE: &str = include_str!("interpreter.c.in");

/// The most cases in one job. The guest's buffers have room for several times as many.
pub const BATCH: usize = 1000;

// These mirror the enums of the guest.
const END_OF_CASE: usize = 0;
const PUSH_MADE: usize = 1;
const FIRST_RULE: usize = 2;
const SUCCESS: i64 = 0;
const FAILURE: i64 = 1;
const LOST: i64 = 2;

pub struct Interpreter<'a> {
    descriptions: &'a Descriptions,
    job: Job,
}

impl<'a> Interpreter<'a> {
    /// `build` turns a C file into a job.
    pub fn new(
        descriptions: &'a Descriptions,
        cache: &Cache,
        build: impl FnOnce(PathBuf) -> Result<Job>,
    ) -> Result<Self> {
        let rules = rules(descriptions)?;
        let declarations = descriptions.declarations_for(&rules).collect::<Vec<_>>().join("\n");
        let files =
            [("interpreter.c", SOURCE), ("declarations.h", &declarations), ("rules.h", &rules)];
        let folder =
            cache.entry("explore", &digest::key(files.map(|(_, text)| text)), |folder| {
                Ok(files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?)
            })?;
        let mut job = build(folder.join("interpreter.c"))?;
        job.env.insert("PROBE_ROLE".to_owned(), "interpreter".to_owned());
        Ok(Self { descriptions, job })
    }

    /// The answers to each case's steps.
    pub fn run(&self, runner: &dyn Runner, cases: &[Case]) -> Result<Vec<Vec<Answer>>> {
        let mut answers = Vec::new();
        for batch in cases.chunks(BATCH) {
            let outcome = runner.run(&Job { stdin: self.encode(batch), ..self.job.clone() })?;
            let decoded = decode(&outcome.stdout.bytes);
            if decoded.len() != batch.len() {
                let (done, ending) = (decoded.len(), outcome.ending);
                let log = outcome.stderr.bytes.lines().next_back().unwrap_or_default().as_bstr();
                bail!(
                    "the interpreter answered {done} of {} cases ({ending:?}) {log}",
                    batch.len()
                );
            }
            answers.extend(decoded);
        }
        Ok(answers)
    }

    fn encode(&self, cases: &[Case]) -> Vec<u8> {
        let mut words = Vec::new();
        for case in cases {
            for step in &case.steps {
                encode_values(&step.holes, &mut words);
                words.push(FIRST_RULE + self.descriptions.values.len() + step.call);
            }
            words.push(END_OF_CASE);
        }
        words.into_iter().flat_map(|word| (word as u16).to_le_bytes()).collect()
    }
}

fn encode_values(values: &[Value], words: &mut Vec<usize>) {
    for value in values {
        match value {
            Value::Chosen(choice, holes) => {
                encode_values(holes, words);
                words.push(FIRST_RULE + choice);
            }
            Value::Made(step) => words.extend([PUSH_MADE, step + 1]),
        }
    }
}

fn decode(output: &[u8]) -> Vec<Vec<Answer>> {
    let numbers: Vec<i64> = output.as_chunks().0.iter().copied().map(i64::from_le_bytes).collect();
    let (mut cases, mut answers) = (Vec::new(), Vec::new());
    for &[kind, result, shown] in numbers.as_chunks().0 {
        match kind {
            SUCCESS => answers.push(Answer::Success { result, shown }),
            FAILURE => answers.push(Answer::Error(result)),
            LOST => answers.push(Answer::Lost),
            _ => cases.push(std::mem::take(&mut answers)),
        }
    }
    cases
}

fn rules(descriptions: &Descriptions) -> Result<String> {
    let head = |id: usize, template: &Template| {
        let expression = template.fill(|position| format!("hole[{position}]"));
        format!("{id}, {}, ({expression})", template.holes.len())
    };
    let mut rules = String::new();
    for (id, value) in descriptions.values.iter().enumerate() {
        writeln!(rules, "VALUE({})", head(id, value))?;
    }
    for (id, call) in (descriptions.values.len()..).zip(&descriptions.calls) {
        let [shown, kept, undo] = [(&call.shows, "0"), (&call.keeps, "result"), (&call.undo, "0")]
            .map(|(code, default)| code.as_deref().unwrap_or(default));
        let (head, varies) = (head(id, &call.code), call.varies);
        writeln!(rules, "CALL({head}, {varies}, ({shown}), ({kept}), ({undo}))")?;
    }
    Ok(rules)
}
