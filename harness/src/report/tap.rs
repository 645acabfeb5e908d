//! TAP 14, with a test point for each check. Several runs share one stream and one plan.

use std::io::{self, Write};

use super::{describe, headline};
use crate::{judge::Verdict, store::results::Results};

#[derive(Debug, Default)]
pub struct Tap {
    started: bool,
    points: usize,
    bailed_out: bool,
}

impl Tap {
    pub fn add(&mut self, results: &Results, out: &mut dyn Write) -> io::Result<()> {
        if !std::mem::replace(&mut self.started, true) {
            writeln!(out, "TAP version 14")?;
        }
        let mode = &results.run.mode;
        writeln!(out, "# {mode}, judged against {}", results.judged_against())?;
        for test in &results.tests {
            for check in &test.checks {
                self.points += 1;
                let (status, directive) = match check.verdict {
                    Verdict::Pass => ("ok", None),
                    Verdict::Skipped | Verdict::NotJudged => ("ok", Some("SKIP")),
                    Verdict::Known | Verdict::Quarantined => ("not ok", Some("TODO")),
                    _ => ("not ok", None),
                };
                let name = escape(&format!("{mode} {}/{}", test.id, check.name));
                write!(out, "{status} {} - {name}", self.points)?;
                if let Some(directive) = directive {
                    let why = check.issue.clone().unwrap_or_else(|| headline(check));
                    write!(out, " # {directive} {}", escape(&why))?;
                }
                writeln!(out)?;
                if check.verdict.is_red() {
                    let detail = format!("{}\n{}", check.verdict, describe(check));
                    detail.lines().try_for_each(|line| writeln!(out, "# {line}"))?;
                    writeln!(out, "# rerun: {}", results.run.rerun(&test.id))?;
                }
            }
        }
        if let Some(cause) = &results.incomplete {
            self.bailed_out = true;
            writeln!(out, "Bail out! {}", escape(cause))?;
        }
        out.flush()
    }

    pub fn finish(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.bailed_out { Ok(()) } else { writeln!(out, "1..{}", self.points) }
    }
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('#', "\\#").replace(['\n', '\r'], " ")
}
