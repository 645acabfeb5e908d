//! `results.json`: one run of one mode on one host. Every report is a view of it.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::file::Version;
use crate::{error::Exit, host::HostClass, judge::Verdict};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Results {
    pub version: Version<1>,
    pub run: Run,
    /// Why the results are partial, if they are.
    pub incomplete: Option<String>,
    /// The known issues that the checks name, by title.
    pub issues: BTreeMap<String, IssueSummary>,
    /// In order of id.
    pub tests: Vec<TestResult>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Run {
    pub mode: String,
    pub host: HostClass,
    /// RFC 3339, in UTC.
    pub started: String,
    pub seconds: f64,
    /// The project's git commit, if it has one.
    pub commit: Option<String>,
    /// Absent where tests were judged on their own verdicts alone.
    pub reference: Option<Reference>,
    /// Only some tests of the corpora were selected.
    pub filtered: bool,
    pub shard: Option<Shard>,
    /// How many tests were selected in each corpus, before sharding.
    pub selected: BTreeMap<String, usize>,
    /// A digest of the selected ids and of how they were split. Shards of one run share it.
    pub plan: String,
    /// The arguments that select this mode again, to which `-f ID` can be added.
    pub command: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reference {
    pub mode: String,
    pub image: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct IssueSummary {
    pub reason: String,
    pub link: Option<String>,
    pub review: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    /// `corpus/test`.
    pub id: String,
    /// The test's C source or `corpus.toml`, relative to the project that holds it.
    pub source: Option<String>,
    pub seconds: f64,
    /// The release of the kernel that gave Linux's values.
    pub kernel: Option<String>,
    /// Why no recording was used, although `--live` was not given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unrecorded: Option<String>,
    /// What the subject printed that is not compared. Kept for red tests only.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub log: String,
    pub checks: Vec<CheckResult>,
    /// What `--explain` found in the traces, by the name of the check.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub explanations: BTreeMap<String, String>,
}

/// One compared value. Names that start with `@` are about the test as a whole.
///
/// Names and values hold no control characters but newline and tab: see `format::printable`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckResult {
    pub name: String,
    pub verdict: Verdict,
    /// Absent where Linux gave no such value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub linux: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    /// The title of the known issue that covers this check.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub issue: Option<String>,
    /// The reason for the verdict, where the values do not give it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// Part `index` of `count`, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Results {
    pub fn checks(&self) -> impl Iterator<Item = &CheckResult> {
        self.tests.iter().flat_map(|test| &test.checks)
    }

    pub fn counts(&self) -> BTreeMap<Verdict, usize> {
        let mut counts = BTreeMap::new();
        for check in self.checks() {
            *counts.entry(check.verdict).or_default() += 1;
        }
        counts
    }

    pub fn exit(&self) -> Exit {
        let is_judged =
            |check: &CheckResult| !matches!(check.verdict, Verdict::Skipped | Verdict::NotJudged);
        if self.incomplete.is_some() {
            Exit::Incomplete
        } else if self.tests.iter().any(TestResult::is_red) {
            Exit::Red
        } else if self.checks().any(is_judged) || self.is_spare_shard() {
            Exit::Green
        } else {
            Exit::NothingRan
        }
    }

    /// Whether this is a shard whose share holds nothing to run. Merging judges the whole.
    fn is_spare_shard(&self) -> bool {
        self.run.shard.is_some() && self.checks().all(|check| check.verdict == Verdict::Skipped)
    }

    /// What the tests were judged against, in words.
    pub fn judged_against(&self) -> String {
        let Some(Reference { mode, image }) = &self.run.reference else {
            return "their own verdicts".to_owned();
        };
        let mut kernels: Vec<&str> =
            self.tests.iter().filter_map(|test| test.kernel.as_deref()).collect();
        kernels.sort_unstable();
        kernels.dedup();
        if kernels.is_empty() {
            format!("{mode} ({image})")
        } else {
            format!("{mode} ({image}, Linux {})", kernels.join(" and "))
        }
    }
}

impl Run {
    /// A shell command that runs one test again.
    pub fn rerun(&self, test: &str) -> String {
        let words = self.command.iter().map(String::as_str).chain(["-f", test]);
        shlex::Quoter::new().allow_nul(true).join(words).expect("only NUL can be refused")
    }
}

impl TestResult {
    /// A test with one verdict and no values.
    pub fn whole(id: &str, verdict: Verdict, note: impl Into<String>) -> Self {
        let checks = vec![CheckResult::noted(CheckResult::WHOLE_TEST, verdict, note)];
        Self { id: id.to_owned(), checks, ..Self::default() }
    }

    pub fn corpus(&self) -> &str {
        self.id.split_once('/').map_or(&self.id, |(corpus, _)| corpus)
    }

    pub fn is_red(&self) -> bool {
        self.checks.iter().any(|check| check.verdict.is_red())
    }
}

impl CheckResult {
    /// The name under which a verdict on a whole test is filed.
    pub const WHOLE_TEST: &str = "@test";

    /// A verdict that rests on no values.
    pub fn noted(name: &str, verdict: Verdict, note: impl Into<String>) -> Self {
        let (name, note) = (name.to_owned(), Some(note.into()));
        Self { name, verdict, linux: None, subject: None, issue: None, note }
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split_once('/')
            .and_then(|(index, count)| Some((index.parse().ok()?, count.parse().ok()?)))
            .filter(|&(index, count)| (1..=count).contains(&index) && count <= 10_000)
            .map(|(index, count)| Self { index, count })
            .ok_or("expected K/N with 1 <= K <= N <= 10000")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.index, self.count)
    }
}
