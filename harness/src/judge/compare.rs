//! Linux's values against the subject's.

use indexmap::IndexSet;

use super::Verdict;
use crate::{
    format::{Format, Observation, SKIPPED, Status, Values, describe_ending, name, ran_to_its_end},
    run::Ending,
    store::{
        known::{Row, Rules},
        results::CheckResult,
    },
};

/// Why Linux's `values` prove nothing, however well a subject matches them.
pub fn flaw(values: &Values, format: Format, declared: Option<&Ending>) -> Option<String> {
    let ending = values.get(name::ENDING).map_or("nothing", String::as_str);
    if !ran_to_its_end(ending) {
        return Some(format!("it ended with: {ending}"));
    }
    if let Some(declared) = declared.map(describe_ending).filter(|declared| declared != ending) {
        return Some(format!("it ended with {ending}, but declares {declared}"));
    }
    let cases = || values.iter().filter(|(check, _)| name::is_check(check)).map(|(_, value)| value);
    let none_works = format.has_cases()
        && cases().any(|value| value != SKIPPED)
        && cases().all(|value| value == SKIPPED || Status::describes_a_failure(value));
    let no_case_passed = none_works.then(|| "none of its cases passed".to_owned());
    values.get(name::INCOMPLETE).or(values.get(name::PATTERN)).cloned().or(no_case_passed)
}

/// What stands in for Linux's values where there is no reference: the same run, without its faults.
pub fn own_expectation(subject: &Observation, declared: Option<&Ending>) -> Values {
    let mut expected = subject.values.clone();
    expected.retain(|value, _| ![name::INCOMPLETE, name::PATTERN].contains(&value.as_str()));
    expected.extend(subject.failed.iter().map(|check| (check.clone(), "pass".to_owned())));
    let exited = subject.get(name::ENDING).is_some_and(|ending| ending.starts_with("exit "));
    if let Some(ending) = declared.or((!exited).then_some(&Ending::Exit(0))) {
        expected.insert(name::ENDING.to_owned(), describe_ending(ending));
    }
    expected
}

/// A verdict on every value that either side has, or that a known issue names.
pub fn compare(id: &str, linux: &Values, subject: &Values, rules: &Rules<'_>) -> Vec<CheckResult> {
    let prefix = format!("{id}/");
    let printed = linux.keys().chain(subject.keys()).map(String::as_str);
    let names: IndexSet<&str> = printed.chain(rules.rows.exact_below(&prefix)).collect();
    let judge = |name: &str| {
        let (linux, subject) = (linux.get(name).cloned(), subject.get(name).cloned());
        let known = rules.rows_for(id, name).into_iter().next();
        let verdict = verdict(&linux, &subject, known.map(|known| known.row));
        let note = known.and_then(|known| match verdict {
            Verdict::Moved => Some(format!(
                "its row expects {} from Linux and {} from the subject",
                quote(&known.row.linux),
                quote(&known.row.subject)
            )),
            Verdict::Fixed => Some("it no longer differs, so its row must be retired".to_owned()),
            _ => None,
        });
        let issue = known.map(|known| known.issue.title.clone());
        CheckResult { name: name.to_owned(), verdict, linux, subject, issue, note }
    };
    names.into_iter().map(judge).collect()
}

/// A suite's case that did no work on either side is no pass, nor is a test with only such cases.
pub fn mark_idle_cases(checks: &mut [CheckResult]) {
    let idle = [SKIPPED.to_owned(), Status::Error.to_string()];
    let is_idle =
        |check: &CheckResult| check.linux.as_ref().is_some_and(|value| idle.contains(value));
    let all_idle = checks.iter().filter(|check| name::is_check(&check.name)).all(is_idle);
    for check in checks.iter_mut().filter(|check| check.verdict == Verdict::Pass) {
        if all_idle || name::is_check(&check.name) && is_idle(check) {
            check.verdict = Verdict::Skipped;
            check.note = Some("its suite skipped it or could not run it, on Linux too".to_owned());
        }
    }
}

/// Where the reference skips a test, only its ending has been held to anything.
pub fn mark_uncompared(checks: &mut [CheckResult], why: &str) {
    for check in checks {
        if check.verdict == Verdict::Pass && check.name != name::ENDING {
            (check.verdict, check.note) = (Verdict::Skipped, Some(why.to_owned()));
        }
    }
}

/// The verdict on one value, given the row that covers it.
pub fn verdict(linux: &Option<String>, subject: &Option<String>, row: Option<&Row>) -> Verdict {
    match (row, linux == subject) {
        (None, true) => Verdict::Pass,
        (None, false) => Verdict::Diverged,
        (Some(_), true) => Verdict::Fixed,
        (Some(row), false) if (&row.linux, &row.subject) == (linux, subject) => Verdict::Known,
        (Some(_), false) => Verdict::Moved,
    }
}

pub(super) fn quote(value: &Option<String>) -> String {
    value.as_ref().map_or("nothing".to_owned(), |value| format!("`{value:.200}`"))
}
