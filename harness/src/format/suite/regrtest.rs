//! CPython's `python -m test -v`, from 3.8 on. A case is named `module.Class.method`.

use std::collections::HashMap;

use super::{
    Cases, Status,
    lines::{pattern, plain_text, total},
};
use crate::run::Ending;

const EXIT_ON_FAILURE: u8 = 2;

// Before 3.11 a case whose subtest fails gets no status, and the next starts on the same line.
pattern!(HEADING = r"(?m)(?:^|\.\.\. )(\w+) \((\w+(?:\.\w+)+)\)(?:$| )");
pattern!(
    STATUS = r#"(?m)(?:(?:^|\.\.\. )(FAIL|ERROR|unexpected success)|(ok|expected failure|skipped ['"].*))$"#
);
pattern!(END_OF_CASES = r"(?m)^(?:={70}|-{70}\nRan [0-9]+ tests? in .*)$");
pattern!(END_OF_MODULE = r"(?m)^Ran [0-9]+ tests? in .*\n\n(?:OK|FAILED|NO TESTS RAN).*$");
pattern!(DETAIL = r"(?m)^={70}\n(FAIL|ERROR|UNEXPECTED SUCCESS): (\w+) \(([\w.]+)\)");
pattern!(RAN = r"(?m)^Ran ([0-9]+) tests? in ");
pattern!(FAULTS = r"(?:\(|, )(?:failures|errors)=([0-9]+)");
pattern!(RESULT = r"(?m)^(?:Tests result|Result): (.*)$");

pub fn read(stdout: &[u8], ending: &Ending) -> Cases {
    let text = plain_text(stdout);
    let mut cases = Cases::default();
    let mut rest = text.as_str();
    while let Some(end) = END_OF_MODULE.find(rest) {
        cases.append(read_module(&rest[..end.end()], end.as_str()));
        rest = &rest[end.end()..];
    }
    let Some(result) = RESULT.captures(rest) else {
        let mut started = started_cases(rest);
        let running = started.pop_if(|(_, status)| status.is_none());
        cases.results.extend(
            started.into_iter().map(|(name, status)| (name, status.unwrap_or(Status::Fail))),
        );
        cases.require(false, "it stopped before its summary");
        if let Some((name, _)) = running {
            cases.blame(name, ending);
        }
        return cases;
    };
    let expected = if cases.has_failure() { "FAILURE" } else { "SUCCESS" };
    cases.require(&result[1] == expected, "its summary contradicts its results");
    cases.require_exit(ending, EXIT_ON_FAILURE);
    cases
}

/// `text` ends with the module's `totals`.
fn read_module(text: &str, totals: &str) -> Cases {
    let (progress, report) =
        text.split_at(END_OF_CASES.find(text).map_or(text.len(), |end| end.start()));
    // The report is trusted over the progress lines, which the cases' own output breaks up.
    let mut reported: HashMap<String, Status> = HashMap::new();
    let mut faults = 0;
    for (_, [word, method, place]) in DETAIL.captures_iter(report).map(|detail| detail.extract()) {
        let status = status(&word.replace("UNEXPECTED SUCCESS", "unexpected success"));
        faults += usize::from(status != Status::UnexpectedPass);
        reported.insert(case_name(method, place), status);
    }
    let mut cases = Cases::default();
    for (name, status) in started_cases(progress) {
        let status = reported.remove(&name).or(status);
        cases.require(status.is_some(), "a case has no result");
        cases.push(name, status.unwrap_or(Status::Error));
    }
    let mut unstarted: Vec<_> = reported.into_iter().collect();
    unstarted.sort_by(|(one, _), (other, _)| one.cmp(other));
    cases.results.extend(unstarted);

    let ran = cases.results.iter().filter(|(name, _)| !is_fixture(name)).count();
    let agrees = total(&RAN, totals) == Some(ran)
        && total(&FAULTS, totals).unwrap_or(0) == faults
        && totals.contains("FAILED") == cases.has_failure();
    cases.require(agrees, "a module's totals contradict its results");
    cases
}

/// Each case that has a heading, with the status that follows it.
fn started_cases(text: &str) -> Vec<(String, Option<Status>)> {
    let headings: Vec<_> = HEADING.captures_iter(text).collect();
    let starts = headings.iter().map(|heading| heading.get_match().start());
    let ends = starts.skip(1).chain([text.len()]);
    let mut started: Vec<(String, Option<Status>)> = Vec::new();
    for (heading, end) in headings.iter().zip(ends) {
        let name = case_name(&heading[1], &heading[2]);
        // A case with a second result, as from its clean-up, gets a second heading.
        let earlier = started.pop_if(|(last, _)| *last == name).and_then(|(_, status)| status);
        let printed = STATUS.captures_iter(&text[heading.get_match().end()..end]);
        let statuses =
            earlier.into_iter().chain(printed.map(|found| status(found.extract::<1>().1[0])));
        // The last of the worst: a docstring that ends in "ok" comes before the real status.
        started.push((name, statuses.max_by_key(Status::is_failure)));
    }
    started
}

fn status(word: &str) -> Status {
    match word {
        "ok" => Status::Pass,
        "FAIL" => Status::Fail,
        "ERROR" => Status::Error,
        "expected failure" => Status::ExpectedFailure,
        "unexpected success" => Status::UnexpectedPass,
        _ => Status::Skip,
    }
}

fn case_name(method: &str, place: &str) -> String {
    match place.rsplit_once('.') {
        Some((_, last)) if last == method => place.to_owned(),
        _ => format!("{place}.{method}"),
    }
}

/// These have results, but do not count as tests.
fn is_fixture(name: &str) -> bool {
    [".setUpClass", ".tearDownClass", ".setUpModule", ".tearDownModule"]
        .iter()
        .any(|end| name.ends_with(end))
}
