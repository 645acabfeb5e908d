//! GoogleTest's text output, and its list of cases.

use super::{
    Cases, Status,
    lines::{pattern, plain_text, total},
};
use crate::run::Ending;

// Not anchored: a case's own output may lack its last newline.
pattern!(EVENT = r"\[( RUN      |       OK |  SKIPPED |  FAILED  )\] ([^\s,]+)");
pattern!(PLANNED = r"\[==========\] Running ([0-9]+) tests? from");
pattern!(RAN = r"\[==========\] ([0-9]+) tests? from .* ran\.");
pattern!(PASSED = r"(?m)^\[  PASSED  \] ([0-9]+) tests?\.$");
pattern!(SET_UP_FAILED = r"(?m)^\[  FAILED  \] (\S+): SetUpTestSuite or TearDownTestSuite");

pub fn read(stdout: &[u8], ending: &Ending) -> Cases {
    let text = plain_text(stdout);
    // The closing summary names failed and skipped cases again.
    let (body, summary) =
        text.split_at(RAN.find(&text).map_or(text.len(), |banner| banner.start()));
    let mut cases = Cases::default();
    let mut running = None;
    for (_, [tag, name]) in EVENT.captures_iter(body).map(|event| event.extract()) {
        let status = match tag.trim() {
            "RUN" => {
                cases.require(running.replace(name).is_none(), "a case has no result");
                continue;
            }
            "OK" => Status::Pass,
            "SKIPPED" => Status::Skip,
            _ => Status::Fail,
        };
        cases.require(running.take() == Some(name), "a result is for no running case");
        cases.push(name, status);
    }
    if let Some(name) = running {
        cases.blame(name, ending);
        return cases;
    }
    let (count, passed) = (Some(cases.results.len()), Some(cases.count(&Status::Pass)));
    cases.require(!summary.is_empty(), "it stopped before its summary");
    let totals = (total(&PLANNED, body), total(&RAN, summary), total(&PASSED, summary));
    cases.require(totals == (count, count, passed), "its summary contradicts its results");
    for suite in SET_UP_FAILED.captures_iter(summary) {
        cases.push(format!("{}.SetUpTestSuite", &suite[1]), Status::Error);
    }
    cases.require_exit(ending, 1);
    cases
}

/// The cases that `--gtest_list_tests` names, without the disabled ones.
pub fn read_list(stdout: &[u8]) -> Vec<String> {
    pattern!(SUITE = r"^(\S+\.)(?:  # .*)?$");
    pattern!(CASE = r"^  (\S+)(?:  # .*)?$");
    pattern!(DISABLED = r"(?:^|[./])DISABLED_");
    let mut suite = None;
    let mut names = Vec::new();
    for line in plain_text(stdout).lines() {
        if let Some(found) = SUITE.captures(line) {
            suite = Some(found[1].to_owned());
        } else if let (Some(suite), Some(case)) = (&suite, CASE.captures(line)) {
            names.push(format!("{suite}{}", &case[1]));
        }
    }
    names.retain(|name| !DISABLED.is_match(name));
    names
}
