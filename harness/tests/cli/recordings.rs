use crate::rig::{PROBE, Rig};

const RECORDING: &str = "baselines/reference/linux/c/t.yaml";
const OLD_OUTPUT: &str = "echo a=1; echo b=2";

fn recorded() -> Rig {
    let rig = Rig::new();
    rig.expect(0, "record reference").says("1 recordings written");
    rig
}

#[test]
fn a_recording_is_readable_and_stands_in_for_the_reference() {
    let rig = recorded();
    assert!(rig.read(RECORDING).ends_with("values:\n  a: '1'\n  b: '2'\n  '@ending': exit 0\n"));
    rig.expect(0, "record reference").says("1 unchanged");
    rig.expect(0, "matrix linux");
}

#[test]
fn runs_that_disagree_are_not_recorded() {
    let rig = Rig::new();
    rig.tests(&[("t", "echo a=1; echo n=$(cat /proc/sys/kernel/random/uuid)", "")]);
    rig.expect(1, "record reference").says("n unstable");
    assert!(!rig.root.join(RECORDING).exists());
}

#[test]
fn a_stale_recording_is_never_used() {
    let changes = [
        ("echo a=1; echo b=3", ""),
        ("echo a=1; echo b=${1:-2}", "args = ['3']"),
        ("echo a=1; echo b=${B:-2}", "env = { B = '3' }"),
        ("echo a=1; read -r b; echo b=${b:-2}", "stdin = '3'"),
    ];
    for (script, keys) in changes {
        let rig = Rig::new();
        rig.tests(&[("t", if keys.is_empty() { OLD_OUTPUT } else { script }, "")]);
        rig.expect(0, "record reference");
        rig.tests(&[("t", script, keys)]).subject(OLD_OUTPUT);
        assert_eq!(rig.judge(1, ""), ["c/t/b diverged"], "{keys}");
    }
}

#[test]
fn a_stale_recording_without_a_live_reference_is_red() {
    let rig = recorded();
    assert_eq!(rig.lose_reference().judge(1, ""), ["c/t/@test unrecorded"]);
    rig.expect(1, "matrix subject").says("stale");
    assert_eq!(rig.judge(77, "--live"), ["c/t/@test not judged"]);
    rig.expect(3, "matrix subject --live --require");
}

#[test]
fn a_run_says_when_it_passes_over_a_recording() {
    let rig = recorded();
    rig.tests(&[("t", PROBE, "timeout = 59")]);
    rig.expect(0, "matrix subject")
        .says("1 test run on the live reference (c/t: its recording is stale");
    rig.expect(0, "matrix linux").says("1 test compared with nothing");
}

#[test]
fn an_edited_recording_is_stale() {
    let rig = recorded();
    rig.write(RECORDING, &rig.read(RECORDING).replace("b: '2'", "b: '3'"));
    assert_eq!(rig.subject("echo a=1; echo b=3").judge(1, ""), ["c/t/b diverged"]);
    rig.expect(1, "lint").says("the file was edited");
}

#[test]
fn a_damaged_recording_is_named() {
    let rig = recorded();
    rig.write(RECORDING, "version: 2\n")
        .expect(2, "matrix subject")
        .says("t.yaml:1")
        .says("version 2");
}

#[test]
fn a_changed_value_needs_consent_and_a_new_check_does_not() {
    let rig = recorded();
    rig.tests(&[("t", &format!("echo c=3; {PROBE}"), "")]).expect(0, "record reference");
    let before = rig.read(RECORDING);
    rig.tests(&[("t", &format!("echo c=4; {PROBE}"), "")]);
    rig.expect(1, "record reference").says("-3").says("+4").says("--accept");
    assert_eq!(rig.read(RECORDING), before);
    rig.expect(0, "record reference --accept");
    assert!(rig.read(RECORDING).contains("c: '4'"));
}

#[test]
fn recording_everything_removes_orphans() {
    let rig = recorded();
    rig.tests(&[("u", PROBE, "")]).expect(0, "record reference -f c/u");
    assert!(rig.root.join(RECORDING).exists());
    rig.expect(0, "record reference").says("removed");
    assert!(!rig.root.join(RECORDING).exists());
}
