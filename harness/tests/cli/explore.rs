use std::{collections::BTreeMap, fs};

use crate::rig::Rig;

const WRONG_UMASK: &str = "umask 027; exec \"$@\"";
const EXPLORE: &str = "explore --mode subject --seed 5 --cases 400";

fn findings(rig: &Rig, folder: &str) -> BTreeMap<String, String> {
    let names = fs::read_dir(rig.root.join(folder)).unwrap();
    let names = names.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), rig.read(&format!("{folder}/{name}")))).collect()
}

#[test]
fn a_faithful_subject_gives_no_finding() {
    let rig = Rig::new();
    rig.expect(0, &format!("{EXPLORE} --out found")).says("0 new findings, 0 known, 0 unstable");
    assert_eq!(findings(&rig, "found"), BTreeMap::new());
}

#[test]
fn a_planted_fault_becomes_the_same_small_red_probes_every_time() {
    let rig = Rig::new();
    rig.subject(WRONG_UMASK).expect(1, &format!("{EXPLORE} --out found")).says("Linux: 18");
    let found = findings(&rig, "found");
    assert_eq!(found["umask-wrong-value.c"].matches("syscall(").count(), 1);
    for (name, source) in &found {
        assert!(source.lines().count() <= 40, "{source}");
        rig.expect(1, &format!("diff --mode subject found/{name}"));
    }

    rig.expect(1, &format!("{EXPLORE} --out again -j 3"));
    assert_eq!(findings(&rig, "again"), found);
    rig.expect(0, &format!("{EXPLORE} --out found")).says("known     umask-wrong-value.c");
}

#[test]
fn a_difference_that_its_probe_does_not_show_is_no_finding() {
    let rig = Rig::new();
    rig.subject("case $1 in *interpreter) umask 027;; esac; exec \"$@\"");
    rig.expect(0, &format!("{EXPLORE} --out found")).says("unstable  umask-wrong-value.c");
    assert_eq!(findings(&rig, "found"), BTreeMap::new());
}

#[test]
fn a_subject_that_runs_nothing_is_not_green() {
    let rig = Rig::new();
    rig.subject("exit 0").expect(3, EXPLORE).says("answered 0 of 400 cases");
}
