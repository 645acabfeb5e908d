//! Every reader on output in its suite's shape, and then on damaged copies of that output.

use proptest::{prelude::*, test_runner::RngSeed};

use super::gtest;
use crate::{
    format::{Format, Observation, Reader, name},
    run::{Captured, Ending, Outcome},
};

const TAP: &str =
    "TAP version 14\n1..3\nok 1 - a\n    1..1\n    ok 1 - inner\nok 2 - b\nok 3 - c\n";
const KTAP: &str = "KTAP version 1\n1..2\n  KTAP version 1\n  1..1\n  ok 1 inner\nok 1 a\nok 2 b\n";
const LTP: &str = "t.c:5: TINFO: x\nt.c:9: TPASS: y\nt.c:9: TPASS: z\n\n\
    Summary:\npassed   2\nfailed   0\nbroken   0\nskipped  0\nwarnings 0\n";
const GTEST: &str = "[==========] Running 2 tests from 1 test suite.\n\
    [ RUN      ] S.A\n[       OK ] S.A (0 ms)\n[ RUN      ] S.B\nnoise[       OK ] S.B\n\
    [==========] 2 tests from 1 test suite ran. (1 ms total)\n[  PASSED  ] 2 tests.\n";
const REGRTEST: &str = "0:00:00 [1/1] m\na (m.C.a) ... ok\nb (m.C.b)\nSays ... ok ... noise\nok\n\n\
    ----------------------------------------------------------------------\n\
    Ran 2 tests in 0.1s\n\nOK\n\n== Tests result: SUCCESS ==\nResult: SUCCESS\n";
const STRESS_NG: &str = "stress-ng: info:  [7] dispatching hogs: 1 pipe\n\
    stress-ng: metrc: [7] pipe   120   2.00   0.10   0.20   60.00   400.00\n\
    stress-ng: info:  [7] skipped: 0\nstress-ng: info:  [7] passed: 1: pipe (1)\n\
    stress-ng: info:  [7] failed: 0\nstress-ng: info:  [7] successful run completed in 2 secs\n";

/// Output in which all passes, and a change to it after which one case does not.
const SAMPLES: [(Format, &str, [&str; 2]); 6] = [
    (Format::Tap, TAP, ["ok 3", "not ok 3"]),
    (Format::Ktap, KTAP, ["ok 2", "not ok 2"]),
    (Format::Ltp, LTP, ["TPASS: z", "TFAIL: z"]),
    (Format::Gtest, GTEST, ["       OK ] S.B", "  FAILED  ] S.B"]),
    (Format::Regrtest, REGRTEST, ["(m.C.a) ... ok", "(m.C.a) ... FAIL"]),
    (Format::StressNg, STRESS_NG, ["info:  [7] skipped: 0", "fail:  [7] pipe: wrong"]),
];

fn observe(format: Format, output: impl Into<Vec<u8>>, ending: Ending) -> Observation {
    let stdout = Captured { bytes: output.into(), truncated: false };
    Reader { format, pattern: None, normalisers: Vec::new() }
        .read(&Outcome { stdout, ..Outcome::bare(ending) })
}

fn is_green(observation: &Observation) -> bool {
    observation.failed.is_empty() && observation.get(name::INCOMPLETE).is_none()
}

/// `expected` lists each value but the ending.
#[track_caller]
fn check(format: Format, output: &str, exit: u8, expected: &str) {
    let mut values = observe(format, output, Ending::Exit(exit)).values;
    values.shift_remove(name::ENDING);
    let values: Vec<_> = values.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    assert_eq!(values.join("; ").replace(super::SKIPPED, "skip"), expected);
}

#[track_caller]
fn check_flaw(format: Format, output: &str, exit: u8, flaw: &str) {
    assert_eq!(observe(format, output, Ending::Exit(exit)).get(name::INCOMPLETE), Some(flaw));
}

const WRONG_EXIT: &str = "its exit status contradicts its results";
const WRONG_SUMMARY: &str = "its summary contradicts its results";
const MID_CASE: &str = "@incomplete: it ended in the middle of a case";

#[test]
fn tap_results_and_directives() {
    let check = |output, exit, expected| check(Format::Tap, output, exit, expected);
    check(TAP, 0, "a: pass; b/inner: pass; b: pass; c: pass");
    check("ok\r\n\x1b[31mnot ok\x1b[0m - x\nokay\n1..2\n", 1, "1: pass; x: fail");
    check("1..3\nok 3 a\nok 1 a\nok 2 a=2\n", 0, "a: pass; a=2: pass; a=2=2: pass");
    check(
        "1..2\nok 1 page#skip \\# SKIP\nnot ok 2 b # Skipped: why\n",
        0,
        "page#skip # SKIP: pass; b: skip",
    );
    check(
        "1..2\nok 1 a # TODO\nnot ok 2 b # todo x\n",
        0,
        "a: unexpected pass; b: expected failure",
    );
    check("1..1\nnot ok 1 a # exit code 3\n", 0, "a: fail");
    check("1..0 # no network\n", 0, "all: skip");
    check(
        "1..2\nok 1 a\n  ---\n    not ok 1\n  log: never closed\nok 2 b\n",
        0,
        "a: pass; b: pass",
    );
    check(
        "1..1\n        ok 1 c\n        1..1\n    ok 1 b\n    1..1\nok 1 a\n",
        0,
        "a/b/c: pass; a/b: pass; a: pass",
    );
    check("1..3\nok 1 a\n", 0, &format!("a: pass; 2: interrupted by exit 0; {MID_CASE}"));
}

#[test]
fn tap_that_contradicts_itself() {
    let check = |output, exit, flaw| check_flaw(Format::Tap, output, exit, flaw);
    check("ok 1\n", 0, "it has no plan");
    check("1..1\nok 1\n1..1\n", 0, "it has two plans");
    check("ok 1\n1..2\nok 2\n", 0, "its plan stands between results");
    check("1..2\nok 1\nok 1\n", 0, "two results have the same number");
    check("1..1\nok 2\n", 0, "its results do not match its plan");
    check("1..1\n    1..2\n    ok 1\nok 1\n", 0, "its results do not match its plan");
    check("1..1\nok 1\n    BAIL OUT! x\n", 0, "it bailed out");
    check(
        "1..1\n    1..1\n    not ok 1\nok 1\n",
        0,
        "a case passed although one of its own failed",
    );
    check("1..1\nok 1\n", 3, WRONG_EXIT);
    check(&format!("1..1\n{}ok\nok\n", " ".repeat(4000)), 0, "its subtests are nested too deeply");
}

#[test]
fn ktap_nests_by_indent_and_by_comment() {
    let check = |output, expected| check(Format::Ktap, output, 0, expected);
    check(KTAP, "a/inner: pass; a: pass; b: pass");
    check(
        "TAP version 13\n1..1\n# TAP version 13\n# 1..1\n# # ok 9 x\n# not ok 1 b\nnot ok 1 a # exit=1\n",
        "a/b: fail; a: fail",
    );
    check(
        "KTAP version 1\n[ 1.0] noise\nok 1 a # XFAIL\nnot ok 2 b # TIMEOUT 45 s\n",
        "a: expected failure; b: error",
    );
}

#[test]
fn ltp_in_its_three_interfaces() {
    let check = |output, exit, expected| check(Format::Ltp, output, exit, expected);
    check(LTP, 0, "t.c:9: pass; t.c:9=2: pass");
    check(
        "x01         1  TFAIL  :  x.c:3: no\nx01         2  TCONF  :  x.c:4: n/a\n",
        33,
        "1: fail; 2: skip",
    );
    check(
        "du 1 TPASS: a\n\nSummary:\npassed   1\nfailed   0\nbroken   0\nskipped  0\nwarnings 0\n",
        0,
        "1: pass",
    );
    check("t.c:1: TCONF: wrong architecture\n", 32, "t.c:1: skip");
    check("all is well\n", 0, "exit: pass");
    check("", 0, "@incomplete: it reported no case");
}

#[test]
fn ltp_that_contradicts_itself() {
    let check = |output: &str, exit, flaw| check_flaw(Format::Ltp, output, exit, flaw);
    check(&LTP.replace("passed   2", "passed   0"), 0, WRONG_SUMMARY);
    check(&format!("t.c:7: TFAIL: uncounted\n{LTP}"), 0, WRONG_SUMMARY);
    check(LTP, 1, WRONG_EXIT);
    check(LTP, 32, WRONG_EXIT);
    check("t.c:1: TCONF: x\n", 0, WRONG_EXIT);
    check("t.c:1: TPASS: x\n", 0, "it stopped before its summary");
}

#[test]
fn gtest_results() {
    let check = |output: &str, exit, expected: &str| check(Format::Gtest, output, exit, expected);
    check(GTEST, 0, "S.A: pass; S.B: pass");
    let failed = GTEST
        .replace("       OK ] S.B", "  FAILED  ] S.B, where GetParam() = 1")
        .replace("] 2 tests.", "] 1 test.");
    check(&format!("{failed}[  FAILED  ] S.B, where\n"), 1, "S.A: pass; S.B: fail");
    check("[ RUN      ] P/S.A/0\n", 0, &format!("P/S.A/0: interrupted by exit 0; {MID_CASE}"));
    let set_up = format!("{GTEST}[  FAILED  ] S: SetUpTestSuite or TearDownTestSuite\n");
    check(&set_up, 1, "S.A: pass; S.B: pass; S.SetUpTestSuite: error");
    check_flaw(Format::Gtest, &failed, 0, WRONG_EXIT);
    check_flaw(Format::Gtest, &GTEST.replace("Running 2", "Running 3"), 0, WRONG_SUMMARY);
    check_flaw(
        Format::Gtest,
        &GTEST.replace("(0 ms)", "[       OK ] S.A"),
        0,
        "a result is for no running case",
    );
}

#[test]
fn gtest_lists() {
    let list = "Running main() from x.cc\nS.\n  A\n  DISABLED_B\nP/T.  # TypeParam = int\n  C/0  # GetParam() = 1\nDISABLED_U.\n  D\n";
    assert_eq!(gtest::read_list(list.as_bytes()), ["S.A", "P/T.C/0"]);
}

#[test]
fn regrtest_results() {
    let check =
        |output: &str, exit, expected: &str| check(Format::Regrtest, output, exit, expected);
    check(REGRTEST, 0, "m.C.a: pass; m.C.b: pass");
    let (double, single) = ("=".repeat(70), "-".repeat(70));
    let report = format!(
        "{double}\nERROR: setUpClass (m.D)\n{single}\nx (m.y) in a traceback\n{double}\nFAIL: a (m.C) (i=1)\n{single}\n\n\
         {single}\nRan 2 tests in 1s\n\nFAILED (failures=1, errors=1, skipped=1)\nTests result: FAILURE\n"
    );
    let expected = "m.C.a: fail; m.C.b: skip; m.D.setUpClass: error";
    check(&format!("a (m.C) ... b (m.C) ... skipped 'not ok'\n{report}"), 2, expected);
    let new = "a (m.C.a) ... \n  a (m.C.a) (i=1) ... FAIL\nb (m.C.b) ... skipped \"x\"\nsetUpClass (m.D) ... ERROR\n";
    check(&format!("{new}{report}"), 2, expected);
    check(
        "a (m.C.a) ... ok\nb (m.C.b) ... ",
        0,
        &format!("m.C.a: pass; m.C.b: interrupted by exit 0; {MID_CASE}"),
    );
    check("m skipped -- no\nResult: SUCCESS\n", 0, "@incomplete: it reported no case");
    check_flaw(
        Format::Regrtest,
        &REGRTEST.replace("Ran 2", "Ran 3"),
        0,
        "a module's totals contradict its results",
    );
    check_flaw(
        Format::Regrtest,
        &REGRTEST.replace("t: SUCCESS", "t: ENV CHANGED"),
        0,
        WRONG_SUMMARY,
    );
    check_flaw(Format::Regrtest, REGRTEST, 2, WRONG_EXIT);
}

#[test]
fn stress_ng_results() {
    let changed = |from, to| STRESS_NG.replace(from, to);
    check(Format::StressNg, STRESS_NG, 0, "pipe: pass");
    check(Format::StressNg, &changed("   120 ", "   0 "), 0, "pipe: error");
    check(
        Format::StressNg,
        &changed("info:  [7] skipped: 0", "fail:  [8] pipe: wrong"),
        0,
        "pipe: fail",
    );
    check_flaw(Format::StressNg, &changed("] successful", "] unsuccessful"), 0, WRONG_SUMMARY);
    check_flaw(
        Format::StressNg,
        &changed("skipped: 0", "skipped: 1: pipe (1)"),
        0,
        "no stressor ran",
    );
    check_flaw(Format::StressNg, STRESS_NG, 3, WRONG_EXIT);
}

/// A line that means nothing in any format, and need not be UTF-8.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(0x80_u8.., 0..20).prop_map(|bytes| [b"~", &*bytes, b"\0\n"].concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cut_output_is_never_green((format, output, _) in prop::sample::select(&SAMPLES), cut: prop::sample::Index) {
        let whole = observe(format, output, Ending::Exit(0));
        prop_assert!(is_green(&whole));
        let part = observe(format, &output[..cut.index(output.len())], Ending::Exit(0));
        // A cut in the last description only renames a case, and LTP's oldest tests print prose.
        prop_assert!(!is_green(&part) || part.values.len() == whole.values.len() || part.get("exit").is_some());
    }

    #[test]
    fn a_crash_is_never_green((format, output, _) in prop::sample::select(&SAMPLES), cut: prop::sample::Index, signal in 1..32_u8) {
        prop_assert!(!is_green(&observe(format, &output[..=cut.index(output.len())], Ending::Signal(signal))));
    }

    #[test]
    fn noise_never_hides_a_failure(
        (format, output, [pass, fail]) in prop::sample::select(&SAMPLES),
        insertions in prop::collection::vec((any::<prop::sample::Index>(), noise()), 0..4),
        exit in 0..3_u8,
    ) {
        let failing = output.replace(pass, fail);
        let mut lines: Vec<Vec<u8>> = failing.split_inclusive('\n').map(Vec::from).collect();
        for (at, noise) in insertions {
            lines.insert(at.index(lines.len()), noise);
        }
        prop_assert!(!is_green(&observe(format, lines.concat(), Ending::Exit(exit))));
    }

    #[test]
    fn a_shuffle_of_all_formats_never_panics(
        lines in prop::collection::vec(prop::sample::select(SAMPLES.iter().flat_map(|sample| sample.1.split_inclusive('\n')).collect::<Vec<_>>()), 0..60),
        tail: Vec<u8>,
    ) {
        for (format, ..) in SAMPLES {
            prop_assert!(!is_green(&observe(format, [lines.concat().as_bytes(), &tail].concat(), Ending::Timeout)));
        }
    }
}
