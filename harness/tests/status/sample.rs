//! Results made up for tests.

use harness::{
    host::HostClass,
    judge::Verdict,
    store::results::{CheckResult, IssueSummary, Reference, Results, Run, TestResult},
};

pub const ISSUE: &str = "Errors come in another order";

/// Text that would break out of HTML, a script, SVG or a Markdown table.
pub const HOSTILE: &str = "</script><!--<script>document.title='owned'</script>\"'><img src=x \
    onerror=\"document.title='owned'\">]]>&amp; `|\\| ``[a](b) ![c](d) **e** ~~f~~ 字\n\n# g";

/// A complete run at the given minute of one day. Its tests have ids like `corpus/test`.
pub fn run(mode: &str, minute: u32, tests: Vec<TestResult>) -> Results {
    let mut run = Run {
        mode: mode.to_owned(),
        host: HostClass::LinuxX86_64,
        started: format!("2026-05-01T{:02}:{:02}:00Z", minute / 60, minute % 60),
        seconds: 1.0,
        commit: Some("0123456789abcdef".to_owned()),
        reference: Some(Reference { mode: "qemu-aarch64".into(), image: "debian-13".into() }),
        filtered: false,
        shard: None,
        selected: Default::default(),
        plan: "plan".to_owned(),
        command: ["harness", "matrix", mode].map(str::to_owned).into(),
    };
    for test in &tests {
        *run.selected.entry(test.corpus().to_owned()).or_default() += 1;
    }
    let issue =
        IssueSummary { reason: "The buffer is checked first.".into(), link: None, review: None };
    let issues = [(ISSUE.to_owned(), issue)].into();
    Results { version: Default::default(), run, incomplete: None, issues, tests }
}

pub fn test(id: &str, checks: &[(&str, Verdict)]) -> TestResult {
    TestResult {
        id: id.to_owned(),
        source: Some(format!("corpus/{id}.c")),
        kernel: Some("6.12.1".to_owned()),
        checks: checks.iter().map(|&(name, verdict)| check(name, verdict)).collect(),
        ..TestResult::default()
    }
}

fn check(name: &str, verdict: Verdict) -> CheckResult {
    let subject = match verdict {
        Verdict::Skipped | Verdict::NotJudged => return CheckResult::noted(name, verdict, "no"),
        Verdict::Pass | Verdict::Fixed => "EBADF",
        _ => "EFAULT",
    };
    CheckResult {
        name: name.to_owned(),
        verdict,
        linux: Some("EBADF".to_owned()),
        subject: Some(subject.to_owned()),
        issue: (verdict == Verdict::Known).then(|| ISSUE.to_owned()),
        note: None,
    }
}

/// A red run with [`HOSTILE`] wherever a guest or a user can put text.
pub fn hostile() -> Results {
    let text = || HOSTILE.to_owned();
    let short = "../<img src=x>\"`|";
    let mut red = test(&format!("syscalls/{HOSTILE}"), &[(HOSTILE, Verdict::Moved)]);
    let CheckResult { linux, subject, issue, note, .. } = &mut red.checks[0];
    for field in [linux, subject, issue, note, &mut red.kernel, &mut red.source] {
        *field = Some(text());
    }
    red.log = text();
    let mut results = run(short, 0, vec![red, test("<b>\"/a", &[("b", Verdict::Pass)])]);
    results.run.commit = Some(text());
    results.incomplete = Some(text());
    let link = Some("javascript:document.title='owned'".to_owned());
    results.issues.insert(text(), IssueSummary { reason: text(), link, review: Some(text()) });
    results
}
