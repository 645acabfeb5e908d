//! `junit.xml`: a suite for each corpus and a case for each check.

use std::{path::Path, time::Duration};

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{describe, headline};
use crate::{
    judge::Verdict,
    store::{
        file,
        results::{CheckResult, Results, TestResult},
    },
};

pub fn write(results: &Results, folder: &Path) -> Result<()> {
    let run = &results.run;
    let mut report = Report::new(xml(&run.mode));
    report.set_time(seconds(run.seconds));
    let judged_against = xml(&results.judged_against());
    for tests in results.tests.chunk_by(|left, right| left.corpus() == right.corpus()) {
        let mut suite = TestSuite::new(xml(tests[0].corpus()));
        suite.add_property(("host", run.host.to_string().as_str()));
        suite.add_property(("reference", judged_against.as_str()));
        for test in tests {
            suite.add_test_cases(test.checks.iter().map(|check| case(results, test, check)));
        }
        report.add_test_suite(suite);
    }
    if let Some(cause) = &results.incomplete {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_message(xml(cause));
        let mut suite = TestSuite::new("harness");
        suite.add_test_case(TestCase::new("the run is complete", status));
        report.add_test_suite(suite);
    }
    file::write_atomically(&folder.join("junit.xml"), |out| Ok(report.serialize(out)?))
}

fn case(results: &Results, test: &TestResult, check: &CheckResult) -> TestCase {
    let mut status = match check.verdict {
        Verdict::Pass => TestCaseStatus::success(),
        Verdict::Broken | Verdict::Unrecorded => TestCaseStatus::non_success(NonSuccessKind::Error),
        red if red.is_red() => TestCaseStatus::non_success(NonSuccessKind::Failure),
        _ => TestCaseStatus::skipped(),
    };
    if check.verdict != Verdict::Pass {
        let why =
            test.explanations.get(&check.name).map_or(String::new(), |why| format!("{why}\n"));
        let detail = format!("{}{why}rerun: {}", describe(check), results.run.rerun(&test.id));
        status.set_type(check.verdict.to_string());
        status.set_message(xml(&headline(check))).set_description(xml(&detail));
    }
    let mut case = TestCase::new(xml(&check.name), status);
    case.set_classname(xml(&test.id)).set_time(seconds(test.seconds / test.checks.len() as f64));
    let first_red = || test.checks.iter().find(|check| check.verdict.is_red());
    if !test.log.is_empty() && check.verdict.is_red() && first_red() == Some(check) {
        case.set_system_err(xml(&test.log));
    }
    case
}

fn seconds(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default()
}

/// quick-junit drops the control characters that XML forbids, but not these two.
fn xml(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
