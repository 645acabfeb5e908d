//! Shards and hosts, joined.

use harness::{
    host::HostClass,
    judge::Verdict::{self, Diverged, Pass},
    store::{
        journal,
        results::{Results, Shard},
    },
};

use crate::{
    sample::{self, run, test},
    sandbox::{Sandbox, rendered},
};

/// One of two shards, with one test.
fn shard(index: usize, verdict: Verdict) -> Results {
    let mut results = run("m", 1, vec![test(&format!("c/t{index}"), &[("x", verdict)])]);
    results.run.shard = Some(Shard { index, count: 2 });
    results.run.selected.insert("c".to_owned(), 2);
    results
}

fn with(parts: &[Results]) -> Sandbox {
    let sandbox = Sandbox::new();
    parts.iter().enumerate().for_each(|(at, part)| sandbox.save(&format!("in/{at}/m"), part));
    sandbox
}

#[test]
fn all_shards_make_a_whole_run() {
    let sandbox = with(&[shard(2, Pass), shard(1, Pass)]);
    assert!(sandbox.run("status in --out site", 0).starts_with("passing"));
    sandbox.run("merge in", 0);
    let merged = journal::load(&sandbox.path("reports/m/results.json")).unwrap();
    assert_eq!((merged.tests.len(), merged.run.shard), (2, None));
    assert_eq!(sandbox.read("reports/m/junit.xml").matches("<testcase").count(), 2);
    assert!(sandbox.run("status", 0).starts_with("passing"));
    with(&[shard(1, Pass), shard(2, Diverged)]).run("merge in", 1);
}

#[test]
fn whatever_does_not_add_up_is_incomplete() {
    type Damage = fn(&mut Vec<Results>);
    let damages: [(&str, Damage); 9] = [
        ("missing shards: 2/2", |parts| parts.truncate(1)),
        ("doubled shards: 1/2", |parts| parts.push(shard(1, Pass))),
        ("its commit differs", |parts| parts[1].run.commit = None),
        ("its tests differ", |parts| parts[1].run.plan = "other".to_owned()),
        ("its reference differs", |parts| parts[1].run.reference = None),
        ("its number of shards differs", |parts| parts[1].run.shard = None),
        ("shard 2/2: killed", |parts| parts[1].incomplete = Some("killed".to_owned())),
        ("c has results for 1 of 2 tests", |parts| parts[1].tests.clear()),
        ("more than once: c/t1", |parts| parts[1].tests[0].id = "c/t1".to_owned()),
    ];
    for (cause, damage) in damages {
        let mut parts = vec![shard(1, Pass), shard(2, Pass)];
        damage(&mut parts);
        let sandbox = with(&parts);
        let printed = sandbox.run("merge in --summary summary.md", 3);
        assert!(printed.contains(cause), "{cause} in {printed}");
        assert!(sandbox.read("summary.md").contains("conformance: incomplete"));
        assert!(sandbox.read("reports/m/junit.xml").contains("<error"));
        assert!(sandbox.run("status", 0).starts_with("incomplete"));
    }
    Sandbox::new().run("merge corpus", 3);
}

#[test]
fn hosts_are_judged_apart() {
    let mut on_arm = run("m", 1, vec![test("c/t", &[("x", Diverged)])]);
    on_arm.run.host = HostClass::LinuxAarch64;
    let sandbox = with(&[shard(1, Pass), shard(2, Pass), on_arm]);
    sandbox.run("merge in --summary summary.md", 1);
    insta::assert_snapshot!(sandbox.read("summary.md"));
    let printed = sandbox.run("status", 0);
    assert!(printed.contains("passing          c under m on linux-x86_64"), "{printed}");
    assert!(printed.contains("1 new failing    c under m on linux-aarch64"), "{printed}");
}

#[test]
fn guest_text_stays_text_in_the_summary() {
    let mut results = sample::hostile();
    results.tests[0].checks[0].linux = Some("`a` | <b>\n".to_owned());
    let sandbox = with(&[results]);
    sandbox.run("merge in --summary summary.md", 3);
    let seen = rendered(&sandbox.read("summary.md"));
    assert!(seen.contains(r"| moved | `a` | <b>\n |"), "{seen}");
    assert!(seen.contains(&sample::HOSTILE.replace("\n\n", " ")), "{seen}");
}

const MATRIX: &str = r#"
[mode.m]
runner = "command"
arch = "aarch64"
command = ["emulator", "{program}"]

[[ci]]
host = "linux-x86_64"
runs-on = "small"
modes = ["m"]
shards = 2
"#;

#[test]
fn ci_owes_every_run_and_its_baseline() {
    let sandbox = with(&[shard(1, Pass), shard(2, Pass)]);
    sandbox.run("ci-jobs", 2);
    sandbox.write("corpus/matrix.toml", MATRIX);
    sandbox.write("corpus/c/corpus.toml", "sources = '*.c'");
    sandbox.write("corpus/c/t1.c", "");
    sandbox.write("corpus/c/t2.c", "");
    let jobs: serde_json::Value = serde_json::from_str(&sandbox.run("ci-jobs", 0)).unwrap();
    assert_eq!(jobs["include"][1]["shard"], "2/2");
    assert_eq!(jobs["include"][1]["runs-on"], "small");

    assert!(sandbox.run("merge in --ci", 3).contains("c has no baseline on linux-x86_64"));
    let baseline = "{version: 1, measured-on: linux-x86_64, tests: {t1: {}, t2: {}}}";
    sandbox.write("baselines/m/linux-x86_64/c.yaml", baseline);
    sandbox.run("merge in --ci", 0);
    assert!(sandbox.run("status", 0).starts_with("passing"));

    assert!(sandbox.run("merge corpus --ci", 3).contains("no results arrived"));
    assert!(sandbox.run("status", 0).starts_with("incomplete"));
    sandbox.write("corpus/c/t3.c", "");
    assert!(sandbox.run("merge in --ci", 3).contains("it ran other tests"));

    sandbox.write("corpus/matrix.toml", &MATRIX.replace(r#"["m"]"#, r#"["m", "n"]"#));
    assert!(sandbox.run("ci-jobs", 2).contains("matrix.toml:10"));
}
