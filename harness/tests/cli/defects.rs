//! Each planted defect is red, and for the right reason.

use crate::rig::{self, PROBE, Rig};

#[track_caller]
fn check(subject: &str, keys: &str, expected: &[&str]) {
    let rig = Rig::new();
    rig.subject(subject).tests(&[("t", PROBE, keys)]);
    assert_eq!(rig.judge(if expected.is_empty() { 0 } else { 1 }, ""), expected);
}

macro_rules! defects {
    ($($name:ident: $subject:expr, $keys:expr => $expected:expr;)*) => {
        $(#[test] fn $name() { check($subject, $keys, &$expected); })*
    };
}

defects! {
    a_faithful_subject_is_green: rig::FAITHFUL, "" => [];
    wrong_value: r#""$@" | sed s/b=2/b=3/"#, "" => ["c/t/b diverged"];
    lost_check: r#""$@" | grep -v ^a="#, "" => ["c/t/a diverged"];
    extra_check: r#""$@"; echo c=3"#, "" => ["c/t/c diverged"];
    repeated_check: r#""$@"; echo b=2"#, "" => ["c/t/b=2 diverged"];
    stray_line: r#""$@"; echo oops"#, "" => ["c/t/@stdout diverged"];
    no_output: "true", "" => ["c/t/a diverged", "c/t/b diverged", "c/t/@incomplete diverged"];
    lost_end_marker: r#""$@" | grep -v end"#, "" => ["c/t/@incomplete diverged"];
    wrong_exit_code: r#""$@"; exit 3"#, "" => ["c/t/@ending diverged"];
    crash_after_correct_output: r#""$@"; kill -SEGV $$"#, "" => ["c/t/@ending diverged"];
    hang_after_correct_output: r#""$@"; sleep 1000"#, "timeout = 2" => ["c/t/@ending diverged"];
    stray_file: r#""$@"; : > core"#, "" => ["c/t/@files diverged"];
    changed_file: r#""$@"; echo y > in"#, "files = { in = 'x' }" => ["c/t/@files diverged"];
    endless_output: r#""$@"; yes "$(printf %0999d 0)" >&2"#, ""
        => ["c/t/@ending diverged", "c/t/@incomplete diverged"];
    one_wrong_byte: r#""$@" | tr b '\377'"#, "format = 'plain'" => ["c/t/@stdout diverged"];
    noise_on_stderr: r#""$@"; echo oops >&2"#, "format = 'plain'" => ["c/t/@stderr diverged"];
    a_normaliser_hides_what_it_names: r#""$@" | sed s/b=2/b=3/"#,
        r"normalise = [{ replace = 'b=\d', with = 'b=N' }]" => [];
    a_normaliser_hides_nothing_else: r#""$@" | sed s/a=1/a=3/"#,
        r"normalise = [{ replace = 'b=\d', with = 'b=N' }]" => ["c/t/a diverged"];
}

#[test]
fn exit_139_is_not_a_segmentation_fault() {
    let rig = Rig::new();
    rig.tests(&[("t", "echo a=1; kill -SEGV $$", "signal = 'SIGSEGV'")]);
    assert!(rig.judge(0, "").is_empty());
    assert_eq!(rig.subject("echo a=1; exit 139").judge(1, ""), ["c/t/@ending diverged"]);
}

#[test]
fn agreement_on_a_broken_test_is_red() {
    let rig = Rig::new();
    rig.tests(&[
        ("crashes", "echo a=1; kill -SEGV $$", ""),
        ("fails", "no-such-applet", "format = 'plain'"),
        ("hangs", "echo a=1; sleep 1000", "timeout = 0.2"),
        ("mismatches", "echo a=1", "pattern = '^b='"),
        ("silent", "true", ""),
        ("stops", "echo '# probe: begin'; echo a=1", ""),
    ]);
    let verdicts = rig.judge(1, "");
    assert_eq!(verdicts.iter().filter(|line| line.ends_with("@test broken")).count(), 6);
    rig.expect(1, "record reference").says("6 refused");
}

#[test]
fn agreement_on_a_suite_that_does_no_work_is_no_pass() {
    let rig = Rig::new();
    rig.tests(&[
        ("t", "echo 1..1; echo 'not ok 1 - a'; exit 1", "format = 'tap'"),
        ("u", "no-such-binary", "format = 'ltp'"),
    ]);
    assert_eq!(rig.judge(1, ""), ["c/t/@test broken", "c/u/@test broken"]);
    rig.tests(&[("t", "echo 1..1; echo 'ok 1 - a # SKIP'", "format = 'tap'")]);
    assert_eq!(rig.judge(77, ""), ["c/t/a skipped", "c/t/@ending skipped"]);
    rig.tests(&[(
        "t",
        "echo 1..3; echo 'ok 1 - a # SKIP'; echo ok 2 - b; echo not ok 3 - c; exit 1",
        "format = 'tap'",
    )]);
    assert_eq!(rig.judge(0, ""), ["c/t/a skipped"]);
}

#[test]
fn without_a_reference_a_test_is_held_to_what_it_declares() {
    let rig = Rig::new();
    rig.write("corpus/matrix.toml", &rig::matrix("")).tests(&[
        ("crashes", "echo a=1; kill -SEGV $$", "pattern = 'a=1'"),
        ("exits", "echo a=1; exit 4", "exit = 4"),
        ("mismatches", "echo a=1", "pattern = '^b='"),
        ("silent", "true", ""),
    ]);
    let expected = [
        "c/crashes/@ending diverged",
        "c/mismatches/@pattern diverged",
        "c/silent/@incomplete diverged",
    ];
    assert_eq!(rig.judge(1, ""), expected);
}

#[test]
fn a_test_gets_its_arguments_input_environment_and_files() {
    let rig = Rig::new();
    let keys = "args = ['a b', '$x']\nstdin = 'in'\nenv = { V = 'é' }\nfiles = { 'd/f' = 'text' }";
    rig.tests(&[("t", r#"echo "seen=$1|$2|$(cat)|$V|$(cat d/f)""#, keys)]).judge(0, "");
    assert_eq!(rig.results().tests[0].checks[0].subject.as_deref(), Some("a b|$x|in|é|text"));
}

#[test]
fn diff_needs_no_corpus() {
    let rig = Rig::new();
    rig.script("greet", "echo \"hello $1\"; exit 7").expect(0, "diff greet -- you").says("agree");
    rig.subject(r#""$@" | tr h j; exit 7"#);
    rig.expect(1, "diff greet -- you").says("-hello you").says("+jello you");
    rig.expect(2, "diff absent").says("no file absent");
}
