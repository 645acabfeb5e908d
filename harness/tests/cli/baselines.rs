use crate::rig::{self, PROBE, Rig};

const SKIP: &str = "skips: [{ test: c/u, modes: [subject], reason: It is slow. }]";

fn with_baseline() -> Rig {
    let rig = Rig::new();
    rig.write("corpus/matrix.toml", &rig::matrix("reference = 'linux'"));
    rig.tests(&[("t", PROBE, ""), ("u", PROBE, "")]);
    rig.expect(0, "matrix subject").says("without a baseline").says("record baseline subject");
    rig.expect(0, "record baseline subject");
    assert!(!rig.expect(0, "matrix subject").text.contains("baseline"));
    rig
}

#[test]
fn a_vanished_test_is_red_until_the_baseline_is_recorded_again() {
    let rig = with_baseline();
    assert_eq!(rig.tests(&[("t", PROBE, "")]).judge(1, ""), ["c/u/@test vanished"]);
    rig.judge(0, "-f c/t");
    rig.expect(0, "record baseline subject").says("dropped c/u");
    rig.judge(0, "");
}

#[test]
fn a_vanished_corpus_is_red() {
    let rig = with_baseline();
    std::fs::rename(rig.root.join("corpus/c"), rig.root.join("corpus/d")).unwrap();
    assert_eq!(rig.judge(1, ""), ["c/t/@test vanished", "c/u/@test vanished"]);
}

#[test]
fn the_set_of_ids_is_exact() {
    let rig = with_baseline();
    rig.tests(&[("t", "echo a=1; echo c=3", ""), ("u", PROBE, ""), ("v", PROBE, "")]);
    assert_eq!(rig.judge(1, ""), ["c/t/c unlisted", "c/t/b vanished", "c/v/@test unlisted"]);
}

#[test]
fn a_test_that_turns_into_a_skip_is_red_and_so_is_the_way_back() {
    let rig = with_baseline();
    assert_eq!(rig.known(SKIP).judge(1, ""), ["c/u/@test vanished"]);
    rig.expect(0, "record baseline subject");
    assert_eq!(rig.judge(0, ""), ["c/u/@test skipped"]);
    assert_eq!(rig.known("").judge(1, ""), ["c/u/@test unlisted"]);
}

#[test]
fn a_new_test_is_unlisted_even_if_it_is_skipped() {
    let rig = with_baseline();
    rig.tests(&[("t", PROBE, ""), ("u", PROBE, ""), ("v", PROBE, "")]);
    assert_eq!(rig.known(&SKIP.replace("c/u", "c/v")).judge(1, ""), ["c/v/@test unlisted"]);
}

#[test]
fn a_new_skip_on_the_reference_is_red() {
    let rig = with_baseline();
    assert_eq!(
        rig.known(&SKIP.replace("subject", "linux")).judge(1, ""),
        ["c/u/a vanished", "c/u/b vanished"]
    );
}

#[test]
fn a_test_cannot_slip_out_by_asking_for_more() {
    let rig = with_baseline();
    rig.expect(0, "record reference");
    rig.tests(&[("t", PROBE, "root = true"), ("u", PROBE, "requires = 'linux 99.0'")]);
    assert_eq!(rig.judge(1, ""), ["c/t/@test vanished", "c/u/@test unrecorded"]);
}

#[test]
fn shards_that_judged_nothing_or_other_tests_do_not_merge() {
    let rig = with_baseline();
    rig.expect(0, "matrix subject --shard 1/2 --out shards/1");
    std::fs::remove_file(rig.root.join("subject.sh")).unwrap();
    rig.expect(77, "matrix subject --shard 2/2 --out shards/2");
    rig.expect(3, "merge shards --out merged").says("shard 2/2 could judge nothing");
    rig.subject(rig::FAITHFUL).tests(&[("t", &format!("{PROBE};"), ""), ("u", PROBE, "")]);
    rig.expect(0, "matrix subject --shard 2/2 --out shards/2");
    rig.expect(3, "merge shards --out merged").says("its tests differ");
}

#[test]
fn a_red_run_writes_no_baseline() {
    let rig = Rig::new();
    rig.subject("exit 1").expect(1, "record baseline subject").says("no baseline was written");
    assert!(!rig.root.join("baselines/subject").exists());
}

#[test]
fn each_host_class_has_its_own() {
    let rig = with_baseline();
    rig.tests(&[("t", PROBE, "")]);
    let as_class = |status, class| {
        rig::expect(status, rig.command("matrix subject").env("MATRIX_HOST_CLASS_OVERRIDE", class))
    };
    as_class(0, "apple-m3-plus").says("without a baseline for c on apple-m3-plus");
    as_class(0, "apple-unknown").says("warning");
    as_class(2, "apple-m9").says("apple-m1-m2");
}

#[test]
fn shards_cover_each_test_once() {
    let rig = with_baseline();
    rig.tests(&[("t", PROBE, ""), ("v", PROBE, ""), ("w", PROBE, "")]);
    let list = |shard| rig.expect(0, &format!("matrix subject -l --shard {shard}/3")).text;
    let listed: String = (1..=3).map(list).collect();
    let mut ids: Vec<&str> = listed.lines().collect();
    ids.sort_unstable();
    assert_eq!(ids, ["c/t", "c/u", "c/v", "c/w"]);
    rig.expect(2, "matrix subject --shard 4/3");
}
