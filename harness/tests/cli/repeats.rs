use std::{fs, os::unix::fs::PermissionsExt};

use crate::rig::{PROBE, Rig};

const RANDOM: &str = "$(cat /proc/sys/kernel/random/uuid)";
const QUARANTINE: &str = "quarantines: [{ test: c/t, reason: It races., retries: 2 }]";

#[test]
fn repeat_tells_a_flaky_subject_from_an_unstable_test() {
    let rig = Rig::new();
    rig.tests(&[("t", PROBE, ""), ("u", &format!("echo n={RANDOM}"), "")]);
    rig.subject(&format!(r#""$@" | sed "s/b=2/b={RANDOM}/""#));
    assert_eq!(rig.judge(1, "--repeat 3"), ["c/t/b flaky", "c/u/n unstable"]);
    rig.expect(0, "record issues subject --reason R").says("c/t stays red");
}

/// Makes the subject's first `failures` runs wrong. Only without namespaces can it count them.
fn fail_at_first(rig: &Rig, failures: usize, status: i32) -> String {
    let counter = tempfile::tempdir().unwrap();
    fs::set_permissions(counter.path(), fs::Permissions::from_mode(0o777)).unwrap();
    let folder = shlex::try_quote(counter.path().to_str().unwrap()).unwrap();
    rig.subject(&format!(
        r#"runs=$(ls {folder} | wc -l); : > {folder}/$runs; [ $runs -lt {failures} ] && echo c=3; "$@""#
    ));
    let mut command = rig.command("matrix subject");
    crate::rig::expect(status, command.env("HARNESS_NO_NAMESPACES", "1")).text
}

#[test]
fn only_a_quarantine_gives_retries_and_they_are_bounded() {
    let rig = Rig::new();
    fail_at_first(&rig, 1, 1);
    rig.known(QUARANTINE);
    assert!(fail_at_first(&rig, 2, 0).contains("quarantined c/t: It races."));
    fail_at_first(&rig, 3, 1);
}

#[test]
fn failed_reruns_the_last_reds() {
    let rig = Rig::new();
    rig.expect(2, "matrix subject --failed").says("earlier run");
    rig.tests(&[("t", PROBE, ""), ("u", "echo c=3", "")]).subject(r#""$@" | sed s/b=2/b=3/"#);
    rig.judge(1, "");
    assert_eq!(rig.expect(0, "matrix subject --failed -l").text, "c/t\n");
    rig.subject(crate::rig::FAITHFUL).judge(0, "--failed");
    rig.expect(0, "matrix subject --failed").says("nothing was red");
}
