//! A run against the exact set of ids in its baseline.

use super::Verdict;
use crate::{
    format::name,
    store::{
        baseline::Entry,
        results::{CheckResult, TestResult},
    },
};

/// What a baseline holds for this result.
pub fn baseline_entry(test: &TestResult) -> Entry {
    let counts = |check: &&CheckResult| {
        check.linux.is_some() && check.verdict != Verdict::Skipped && check.name != name::ENDING
    };
    Entry {
        milliseconds: (test.seconds * 1000.0).ceil() as u64,
        skipped: test.checks.iter().all(|check| check.verdict == Verdict::Skipped),
        checks: test.checks.iter().filter(counts).map(|check| check.name.clone()).collect(),
    }
}

/// Turns red whatever `test` has lost or gained since its corpus's baseline `listed` it.
pub fn hold_to_baseline(test: &mut TestResult, listed: Option<&Entry>) {
    let has_no_values = |check: &CheckResult| {
        matches!(check.verdict, Verdict::NotJudged | Verdict::Broken | Verdict::Unrecorded)
    };
    if test.checks.iter().any(has_no_values) {
        return;
    }
    let now = baseline_entry(test);
    let whole = |verdict, note| CheckResult::noted(CheckResult::WHOLE_TEST, verdict, note);
    match listed {
        None if now.skipped => test.checks = vec![whole(Verdict::Unlisted, NOT_LISTED)],
        None => test.checks.push(whole(Verdict::Unlisted, NOT_LISTED)),
        Some(listed) if now.skipped && !listed.skipped => {
            test.checks = vec![whole(Verdict::Vanished, "it ran in the baseline, and is skipped")];
        }
        Some(listed) if listed.skipped && !now.skipped => {
            test.checks.push(whole(Verdict::Unlisted, "it is skipped in the baseline, and ran"));
        }
        Some(listed) => {
            let mut lost = &listed.checks - &now.checks;
            let gained = &now.checks - &listed.checks;
            for check in &mut test.checks {
                let (verdict, note) = if lost.remove(&check.name) {
                    (Verdict::Vanished, NOT_JUDGED)
                } else if gained.contains(&check.name) {
                    (Verdict::Unlisted, NOT_LISTED)
                } else {
                    continue;
                };
                if !check.verdict.is_red() {
                    (check.verdict, check.note) = (verdict, Some(note.to_owned()));
                }
            }
            let vanished = |name: &String| CheckResult::noted(name, Verdict::Vanished, NOT_JUDGED);
            test.checks.extend(lost.iter().map(vanished));
        }
    }
}

const NOT_LISTED: &str = "the baseline does not list it";
const NOT_JUDGED: &str = "the baseline lists it, and this run did not judge it";
