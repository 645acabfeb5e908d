use crate::rig::{FAITHFUL, PROBE, Rig};

const FILE: &str = "known-issues/subject.yaml";
const WRONG_B: &str = r#""$@" | sed s/b=2/b=3/"#;

fn issue(scope: &str, row: &str) -> String {
    format!(
        "# Mine.\nissues:\n  - title: T\n    reason: R\n    {scope}\n    rows:\n      - {row}\n"
    )
}

#[test]
fn a_row_pins_both_values() {
    let rig = Rig::new();
    rig.known(&issue("", "{ id: c/t/b, linux: 2, subject: 3 }"));
    assert_eq!(rig.subject(WRONG_B).judge(0, ""), ["c/t/b known"]);
    assert_eq!(rig.subject(&WRONG_B.replace('3', "4")).judge(1, ""), ["c/t/b moved"]);
    assert_eq!(rig.subject(FAITHFUL).judge(1, ""), ["c/t/b fixed"]);
    rig.known(&issue("", "{ id: c/t/b, linux: 9, subject: 3 }"));
    assert_eq!(rig.subject(WRONG_B).judge(1, ""), ["c/t/b moved"]);
}

#[test]
fn an_issue_applies_only_in_its_scope() {
    let rig = Rig::new();
    rig.subject(WRONG_B);
    for scope in ["modes: [linux]", "hosts: [apple-m1-m2]", "images: [debian-13-aarch64]"] {
        rig.known(&issue(scope, "{ id: c/t/b, linux: 2, subject: 3 }"));
        assert_eq!(rig.judge(1, ""), ["c/t/b diverged"], "{scope}");
    }
}

#[test]
fn a_glob_excuses_only_its_own_values() {
    let rig = Rig::new();
    rig.tests(&[("t", PROBE, ""), ("u", "echo b=2", ""), ("v", "echo b=22", "")]).subject(WRONG_B);
    rig.known(&issue("", "{ id: c/*/b, linux: 2, subject: 3 }"));
    assert_eq!(rig.judge(1, ""), ["c/t/b known", "c/u/b known", "c/v/b moved"]);
    rig.expect(1, "matrix subject -f c/v");
    rig.expect(2, "record issues subject").says("run all of them first");
    rig.expect(1, "matrix subject");
    rig.expect(0, "record issues subject").says("updated c/*/b");
    assert_eq!(rig.judge(0, ""), ["c/t/b known", "c/u/b known", "c/v/b known"]);
}

#[test]
fn record_adds_updates_and_retires() {
    let rig = Rig::new();
    rig.known("# Keep me.\r\nversion: 1\r\n").subject(WRONG_B).judge(1, "");
    rig.expect(2, "record issues subject").says("--reason");
    rig.expect(0, "record issues subject --reason 'It: \"adds\" one' --review 2999-01-01");
    rig.expect(0, "record issues subject --reason again").says("already match");
    assert_eq!(rig.judge(0, ""), ["c/t/b known"]);
    assert_eq!(rig.results().issues["It: \"adds\" one"].review.as_deref(), Some("2999-01-01"));

    rig.subject(&WRONG_B.replace('3', "4")).judge(1, "");
    rig.expect(0, "record issues subject").says("updated c/t/b");
    assert_eq!(rig.judge(0, ""), ["c/t/b known"]);

    rig.subject(FAITHFUL).judge(1, "");
    rig.expect(0, "record issues subject").says("retired c/t/b");
    assert!(rig.judge(0, "").is_empty());
    assert_eq!(rig.read(FILE), "# Keep me.\r\nversion: 1\r\nissues:\r\n");
}

#[test]
fn record_covers_whole_output_and_endings() {
    let rig = Rig::new();
    let noisy = r"printf ' x\n\033[1m\377\\ %080d\n' 0";
    rig.tests(&[
        ("crash", PROBE, ""),
        ("hang", PROBE, "timeout = 2"),
        ("text", noisy, "format = 'plain'"),
    ]);
    rig.subject(
        r#"case $1 in *crash*) kill -SEGV $$;; *hang*) sleep 1000;; *) "$@" | tr x y;; esac"#,
    );
    rig.judge(1, "");
    rig.expect(0, "record issues subject -f c/crash --reason Crashes");
    assert!(!rig.read(FILE).contains("c/hang"));
    rig.expect(0, "record issues subject --reason Others");
    assert!(rig.judge(0, "").iter().all(|line| line.ends_with(" known")));
    rig.expect(0, "lint");

    assert!(rig.subject(FAITHFUL).judge(1, "").contains(&"c/crash/@incomplete fixed".to_owned()));
    rig.expect(0, "record issues subject");
    assert!(rig.judge(0, "").is_empty());
}

#[test]
fn record_takes_only_the_check_that_is_named() {
    let rig = Rig::new();
    rig.subject(r#""$@" | tr 12 34"#).expect(2, "matrix subject -f c/t/z").says("matches no check");
    rig.expect(2, "record issues subject -f c/t/z --reason R");
    rig.expect(0, "record issues subject -f c/t/a --reason R");
    assert_eq!(rig.judge(1, ""), ["c/t/a known", "c/t/b diverged"]);
}

#[test]
fn record_refuses_incomplete_results() {
    let rig = Rig::new();
    rig.expect(2, "record issues subject --reason R").says("no run");
    rig.subject(WRONG_B).judge(1, "");
    let results = "reports/subject/results.json";
    rig.write(
        results,
        &rig.read(results).replace("\"incomplete\": null", "\"incomplete\": \"cut\""),
    );
    rig.expect(3, "record issues subject --reason R").says("incomplete");
    assert!(!rig.root.join(FILE).exists());
}

#[test]
fn a_skip_is_not_a_pass() {
    let rig = Rig::new();
    rig.known("skips: [{ test: c/t, modes: [subject], reason: It is slow. }]");
    assert_eq!(rig.judge(77, ""), ["c/t/@test skipped"]);
    rig.expect(0, "matrix subject --run-skipped")
        .says("skip of c/t on subject is no longer needed");
    assert!(
        !rig.subject(WRONG_B).expect(1, "matrix subject --run-skipped").text.contains("no longer")
    );
}

#[test]
fn a_skip_on_the_reference_leaves_only_the_ending_judged() {
    let rig = Rig::new();
    rig.known("skips: [{ test: c/t, modes: [linux], reason: It panics. }]");
    assert_eq!(rig.subject(WRONG_B).judge(0, ""), ["c/t/a skipped", "c/t/b skipped"]);
    assert!(
        rig.subject(r#""$@"; exit 1"#).judge(1, "").contains(&"c/t/@ending diverged".to_owned())
    );
}

#[test]
fn a_skip_has_a_reason_a_test_and_a_mode_left() {
    let rig = Rig::new();
    for (skip, message) in [
        ("test: c/t, modes: [subject]", "needs a `reason`"),
        ("test: c/gone, modes: [subject], reason: R", "matches no test"),
        ("test: c/*, modes: [subject, linux], reason: R", "skipped in every mode"),
        ("test: c/t, modes: [], reason: R", "names its modes"),
    ] {
        rig.known(&format!("skips: [{{ {skip} }}]")).expect(2, "matrix subject").says(message);
    }
}
