//! Outside suites, played by shell scripts that crash where the subject tells them to.

use std::fs;

use crate::rig::{Rig, matrix};

const CRASH_IN_B: &str = r#"CRASH=B exec "$@""#;

const GTEST: &str = r#"
[ "$1" = --gtest_list_tests ] && exec printf 'S.\n  A\n  B\n  DISABLED_X\n  C\n'
set -- $(echo "${1#*=}" | tr : ' ')
echo "[==========] Running $# tests from 1 test suite."
for case; do
  echo "[ RUN      ] $case"; [ "$case" = "S.$CRASH" ] && kill -SEGV $$; echo "[       OK ] $case"
done
echo "[==========] $# tests from 1 test suite ran."; echo "[  PASSED  ] $# tests.""#;

const REGRTEST: &str = r#"
ran=0
for case in A B C; do
  [ "$1" = --ignorefile ] && grep -qx m.S.$case "$2" && continue
  printf '%s ... ' "$case (m.S.$case)"; [ $case = "$CRASH" ] && exit 1; echo ok; ran=$((ran + 1))
done
printf '\n%070d\n' 0 | tr 0 -; printf 'Ran %d tests in 1s\n\nOK\nResult: SUCCESS\n' $ran"#;

const TAP: &str = r#"
echo 1..3; number=0
for case in A B C; do
  [ $((number += 1)) -le "${1-0}" ] && echo "ok $number $case # SKIP" && continue
  [ $case = "$CRASH" ] && kill -ABRT $$; echo "ok $number $case"
done"#;

/// The subject's value of each check.
fn values(rig: &Rig) -> Vec<String> {
    let checks = rig.results().tests.into_iter().flat_map(|test| test.checks);
    checks.filter_map(|check| Some(format!("{}: {}", check.name, check.subject?))).collect()
}

#[test]
fn a_crash_is_blamed_on_its_case_and_the_rest_still_run() {
    for (script, keys, blamed, last) in [
        (GTEST, "format = 'gtest'", "S.B: interrupted by signal SIGSEGV", "S.C: pass"),
        (REGRTEST, "format = 'regrtest'", "m.S.B: interrupted by exit 1", "m.S.C: pass"),
        (
            TAP,
            "format = 'tap'\nresume = ['{count}']",
            "2: interrupted by signal SIGABRT",
            "C: pass",
        ),
    ] {
        let rig = Rig::new();
        rig.tests(&[("t", script, keys)]);
        assert_eq!(rig.judge(0, ""), [""; 0]);
        assert_eq!(values(&rig).len(), 4, "three cases and the ending");
        rig.subject(CRASH_IN_B).judge(1, "");
        let values = values(&rig);
        assert!(
            values.contains(&blamed.to_owned()) && values.contains(&last.to_owned()),
            "{values:?}"
        );
    }
}

#[test]
fn a_crash_on_linux_proves_nothing() {
    let rig = Rig::new();
    rig.tests(&[("t", GTEST, "format = 'gtest'\nenv.CRASH = 'B'")]);
    assert_eq!(rig.judge(1, ""), ["c/t/@test broken"]);
}

#[test]
fn one_case_can_be_a_known_issue() {
    let rig = Rig::new();
    rig.tests(&[("t", TAP, "format = 'tap'")]).subject(r#""$@" | sed 's/^ok 2/not &/'"#);
    assert_eq!(rig.judge(1, ""), ["c/t/B diverged"]);
    rig.expect(0, "record issues subject --reason R");
    assert_eq!(rig.judge(0, "").len(), 1);
}

#[test]
fn an_ltp_install_brings_its_tests_and_a_rebuild_is_noticed() {
    let rig = Rig::new();
    let corpus = "suite.folder = '../../ltp'\n[[test]]\nruntest = 'runtest/calls'\n";
    let result =
        |kind: &str, exit: u8| format!(r#"echo "old01 1  {kind}  :  $1 $LTPROOT"; exit {exit}"#);
    rig.write("corpus/matrix.toml", &matrix("")).write("corpus/c/corpus.toml", corpus);
    rig.expect(2, "matrix subject").says("there is no folder");

    rig.write("ltp/runtest/calls", "\u{feff}# all\r\n\r\nfirst old01 ../root/suite/body\r\nsecond old01 ../root/suite/body -i2\r\n");
    rig.write("ltp/testcases/bin/old01", "").write("ltp/body", &result("TPASS", 0));
    fs::copy("/bin/sh", rig.root.join("ltp/testcases/bin/old01")).unwrap();
    rig.expect(0, "matrix subject -l").says("c/first\nc/second\n");
    assert_eq!(rig.judge(0, ""), [""; 0]);
    rig.write("ltp/body", &result("TFAIL", 1));
    assert_eq!(rig.judge(1, "-f c/first"), ["c/first/1 diverged"]);
}

#[test]
fn a_missing_suite_outside_the_default_set_matters_only_when_asked_for() {
    let rig = Rig::new();
    rig.write("corpus/ltp/corpus.toml", "default = false\nsuite.folder = 'absent'\n");
    rig.expect(0, "matrix subject");
    rig.expect(2, "matrix subject --corpus ltp").says("corpus.toml:2: there is no folder");
}

#[test]
fn one_table_stands_for_a_list() {
    let rig = Rig::new();
    let corpus = |list| {
        format!(
            "[[test]]\nname = 'n/{{each}}'\nprogram = 't.sh'\nargs = ['{{each}}']\nformat = 'exit'\n{list}\n"
        )
    };
    rig.script("corpus/c/t.sh", "echo $$; exit $1").write("corpus/c/list", "# codes\n0\n\n3\n");
    for list in ["each = ['0', '3']", "each-line = 'list'"] {
        rig.write("corpus/c/corpus.toml", &corpus(list));
        assert_eq!(rig.judge(1, ""), ["c/n/3/@test broken"]);
    }
    rig.write("corpus/c/corpus.toml", &corpus("each-file = '*'"));
    rig.expect(2, "matrix subject").says("needs `suite.folder`");
}
