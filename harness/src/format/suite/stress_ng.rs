//! stress-ng 0.15.07 and later, run with `--metrics-brief`. Each stressor is a case.

use std::collections::HashSet;

use super::{
    Cases, Status,
    lines::{number, pattern, plain_text},
};
use crate::run::Ending;

const EXIT_ON_FAILURE: u8 = 2;

pattern!(LINE = r"(?m)\b(info|fail|warn|error|metrc): +\[[0-9]+\] (.*)$");
pattern!(DISPATCHED = r"[0-9]+ ([\w-]+)");
pattern!(COUNTED = r"([\w-]+) \([0-9]+\)");
pattern!(OPERATIONS = r"^([\w-]+) +([0-9]+) +[0-9]+\.[0-9]+ ");

#[derive(Default)]
struct Report<'a> {
    dispatched: Vec<&'a str>,
    passed: HashSet<&'a str>,
    skipped: HashSet<&'a str>,
    failed: HashSet<&'a str>,
    /// Those that did any work. A worker that is killed counts as passed, but does none.
    worked: HashSet<&'a str>,
    /// What each `fail:` line starts with, which is usually a stressor.
    complaints: HashSet<&'a str>,
    succeeded: Option<bool>,
}

pub fn read(stdout: &[u8], stderr: &[u8], ending: &Ending) -> Cases {
    let text = plain_text(&[stdout, b"\n", stderr].concat());
    let mut report = Report::default();
    for (_, [level, message]) in LINE.captures_iter(&text).map(|line| line.extract()) {
        report.take(level, message);
    }
    let mut cases = Cases::default();
    for &name in &report.dispatched {
        match report.succeeded {
            Some(_) => cases.push(name, report.status(name)),
            None => cases.blame(name, ending),
        }
    }
    let is_explained = report.complaints.is_empty() || cases.has_failure();
    cases.require(is_explained, "it printed a failure that names no stressor");
    cases.require(cases.count(&Status::Skip) < cases.results.len(), "no stressor ran");
    let succeeded = report.failed.is_empty();
    cases.require(report.succeeded == Some(succeeded), "its summary contradicts its results");
    let exit = Ending::Exit(if succeeded { 0 } else { EXIT_ON_FAILURE });
    cases.require(*ending == exit, "its exit status contradicts its results");
    cases
}

impl<'a> Report<'a> {
    fn take(&mut self, level: &str, message: &'a str) {
        let (subject, rest) = message.split_once(':').unwrap_or((message, ""));
        let names = |pattern: &'static regex::Regex| {
            pattern.captures_iter(rest).map(|found| found.extract::<1>().1[0])
        };
        match subject {
            _ if level == "fail" => drop(self.complaints.insert(subject)),
            "dispatching hogs" => self.dispatched.extend(names(&DISPATCHED)),
            "passed" => self.passed.extend(names(&COUNTED)),
            "skipped" => self.skipped.extend(names(&COUNTED)),
            "failed" => self.failed.extend(names(&COUNTED)),
            _ if message.contains("successful run completed") => {
                self.succeeded = Some(!message.starts_with("un"))
            }
            _ => {
                let row = OPERATIONS.captures(message).map(|row| row.extract().1);
                self.worked
                    .extend(row.filter(|[_, count]| number(count) > 0).map(|[name, _]| name));
            }
        }
    }

    fn status(&self, name: &str) -> Status {
        if self.failed.contains(name) || self.complaints.contains(name) {
            Status::Fail
        } else if self.skipped.contains(name) {
            Status::Skip
        } else if self.passed.contains(name) && self.worked.contains(name) {
            Status::Pass
        } else {
            Status::Error
        }
    }
}
