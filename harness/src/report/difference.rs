//! One check in words. Lines that start with `-` are Linux's, and those with `+` the subject's.

use std::{fmt::Write, time::Duration};

use similar::TextDiff;

use crate::store::results::CheckResult;

const DIFF_TIME_LIMIT: Duration = Duration::from_millis(200);
const CONTEXT_LINES: usize = 2;

/// One line.
pub fn headline(check: &CheckResult) -> String {
    let brief = |value: &Option<String>| match value {
        Some(value) => format!("\"{:.60}\"", value.replace('\n', "\\n")),
        None => "nothing".to_owned(),
    };
    let about = match &check.note {
        Some(note) => note.replace('\n', " "),
        None => format!("expected {}, got {}", brief(&check.linux), brief(&check.subject)),
    };
    format!("{}: {about}", check.verdict)
}

/// The note, the issue and the difference, as far as the check has them.
pub fn describe(check: &CheckResult) -> String {
    let mut text = String::new();
    let mut line = |line: &str| writeln!(text, "{line}").expect("a String accepts all text");
    check.note.iter().for_each(|note| line(note));
    check.issue.iter().for_each(|title| line(&format!("known issue: {title}")));
    match (&check.linux, &check.subject) {
        (linux, subject) if linux == subject => {}
        (Some(linux), Some(subject)) if linux.contains('\n') || subject.contains('\n') => {
            let diff = TextDiff::configure().timeout(DIFF_TIME_LIMIT).diff_lines(linux, subject);
            diff.unified_diff().context_radius(CONTEXT_LINES).to_string().lines().for_each(line);
        }
        (linux, subject) => {
            for (sign, value) in [('-', linux), ('+', subject)] {
                let value = value.as_deref().unwrap_or("(nothing)");
                let value = value.strip_suffix('\n').unwrap_or(value);
                value.split('\n').for_each(|part| line(&format!("{sign}{part}")));
            }
        }
    }
    text
}
