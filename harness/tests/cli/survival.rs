//! The harness itself is interrupted, killed, doubled or left without room.

use std::{
    fs,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};

use crate::rig::{PROBE, Rig};

/// After a green run, starts one that finishes `c/a` and then hangs in `c/b`.
fn start_and_hang(rig: &Rig) -> Child {
    rig.tests(&[("a", PROBE, ""), ("b", PROBE, "timeout = 600")]).expect(0, "matrix subject linux");
    rig.subject(r#"case $1 in *b.sh) sleep 600;; esac; "$@""#);
    let mut child = rig.command("matrix subject linux -j 1").stdout(Stdio::null()).spawn().unwrap();
    let journal = rig.root.join("reports/subject/journal.jsonl");
    while !fs::read_to_string(&journal).is_ok_and(|lines| lines.ends_with('\n')) {
        assert!(child.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(10));
    }
    child
}

#[test]
fn a_signal_loses_nothing_finished_and_leaves_nothing_green() {
    for (signal, status) in [(Signal::INT, Some(3)), (Signal::TERM, Some(3)), (Signal::KILL, None)]
    {
        let rig = Rig::new();
        let mut child = start_and_hang(&rig);
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), status);
        let results = rig.results();
        assert!(results.incomplete.is_some());
        assert_eq!(results.tests.iter().map(|test| &test.id).collect::<Vec<_>>(), ["c/a"]);
        for mode in ["subject", "linux"] {
            assert!(rig.read(&format!("reports/{mode}/junit.xml")).contains("errors=\"1\""));
        }
        rig.expect(3, "matrix subject --failed");
    }
}

#[test]
fn two_runs_at_once_take_turns() {
    let rig = Rig::new();
    let start =
        |_| rig.command("matrix subject --repeat 20").stdout(Stdio::null()).spawn().unwrap();
    for mut child in [0, 1].map(start) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!((rig.results().incomplete, rig.results().tests.len()), (None, 1));
}

#[test]
fn a_full_disk_is_incomplete() {
    let rig = Rig::new();
    rig.expect(0, "matrix subject");
    std::os::unix::fs::symlink("/dev/full", rig.root.join("reports/subject/journal.jsonl"))
        .unwrap();
    rig.expect(3, "matrix subject").says("No space left");
    assert!(rig.results().incomplete.is_some());
}

#[test]
fn damaged_results_are_named_and_replaced() {
    let rig = Rig::new();
    rig.write("reports/subject/results.json", "{\"version\": 1, \"ru");
    rig.expect(2, "record issues subject --reason R").says("results.json");
    rig.expect(0, "matrix subject");
}
