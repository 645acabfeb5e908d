//! What a series of runs makes of a cell, and what the site's folder survives.

use std::{fs, thread, time::Duration};

use harness::{
    judge::Verdict::{self, Broken, Diverged, Fixed, Known, NotJudged, Pass, Skipped, Vanished},
    status::model::Status,
    store::{
        file,
        results::{Results, Shard},
    },
};

use crate::{
    sample::{self, run, test},
    sandbox::Sandbox,
};

/// A run of the tests `c/t0`, `c/t1` and so on, which have one check each.
fn whole(minute: u32, verdicts: &[Verdict]) -> Results {
    let tests = verdicts.iter().enumerate();
    run("m", minute, tests.map(|(at, &one)| test(&format!("c/t{at}"), &[("x", one)])).collect())
}

fn filtered(minute: u32, verdicts: &[Verdict]) -> Results {
    let mut results = whole(minute, verdicts);
    results.run.filtered = true;
    results
}

fn lone_shard(minute: u32, verdicts: &[Verdict]) -> Results {
    let mut results = whole(minute, verdicts);
    results.run.shard = Some(Shard { index: 1, count: 2 });
    results
}

fn cut(minute: u32, verdicts: &[Verdict]) -> Results {
    Results { incomplete: Some("killed".to_owned()), ..whole(minute, verdicts) }
}

fn stored(sandbox: &Sandbox) -> Status {
    file::read_json(&sandbox.path("reports/status.json")).unwrap()
}

fn badge(sandbox: &Sandbox, name: &str) -> String {
    let svg = sandbox.read(&format!("reports/badges/{name}.svg"));
    let svg = roxmltree::Document::parse(&svg).unwrap();
    svg.descendants().find(|node| node.has_tag_name("title")).unwrap().text().unwrap().to_owned()
}

#[test]
fn a_cell_is_never_greener_than_is_known() {
    let series = [
        ("passing", vec![whole(1, &[Pass, Skipped])]),
        ("failing (known)", vec![whole(1, &[Pass, Known])]),
        ("3 new failing", vec![whole(1, &[Diverged, Broken, Vanished, Fixed])]),
        ("1 fixed", vec![whole(1, &[Fixed, Known])]),
        ("incomplete", vec![whole(1, &[Skipped])]),
        ("incomplete", vec![whole(1, &[Pass, NotJudged])]),
        ("incomplete", vec![filtered(1, &[Pass])]),
        ("incomplete", vec![lone_shard(1, &[Pass])]),
        ("passing", vec![whole(1, &[Pass, Diverged]), whole(2, &[Pass])]),
        ("passing", vec![whole(1, &[Pass, Pass]), filtered(2, &[Pass])]),
        ("1 new failing", vec![whole(1, &[Pass, Pass]), filtered(2, &[Diverged])]),
        ("1 new failing", vec![whole(1, &[Pass, Diverged]), filtered(2, &[Pass])]),
        ("1 new failing", vec![whole(1, &[Pass, Diverged]), lone_shard(2, &[Pass])]),
        ("incomplete", vec![whole(1, &[Diverged, Pass]), filtered(2, &[Pass])]),
        ("incomplete", vec![whole(1, &[Known, Pass]), filtered(2, &[Pass])]),
        ("incomplete", vec![whole(1, &[Pass, Pass]), lone_shard(2, &[Pass])]),
        ("incomplete", vec![whole(1, &[Pass]), cut(2, &[Pass]), filtered(3, &[Pass])]),
        ("passing", vec![cut(1, &[Pass]), whole(1, &[Pass])]),
        // Results that arrive late.
        ("1 new failing", vec![whole(2, &[Diverged]), whole(1, &[Pass])]),
        ("1 new failing", vec![filtered(2, &[Diverged]), whole(1, &[Pass, Pass])]),
        ("incomplete", vec![filtered(2, &[Pass]), whole(1, &[Diverged, Pass])]),
        ("incomplete", vec![cut(2, &[Pass]), whole(1, &[Pass])]),
        ("passing", vec![filtered(2, &[Pass]), whole(1, &[Pass, Pass])]),
    ];
    for (number, (expected, runs)) in series.into_iter().enumerate() {
        let sandbox = Sandbox::new();
        for results in &runs {
            sandbox.save("reports/m", results);
            sandbox.run("status", 0);
        }
        assert_eq!(badge(&sandbox, "linux-x86_64/m/c"), format!("m c: {expected}"), "{number}");
        assert_eq!(badge(&sandbox, "overall"), format!("Linux conformance: {expected}"));
    }
}

#[test]
fn a_run_updates_only_its_own_cells_and_only_once() {
    let sandbox = Sandbox::new();
    let [red, green] = [("a/t", Diverged), ("b/t", Pass)].map(|(id, one)| test(id, &[("x", one)]));
    sandbox.save("reports/m", &run("m", 1, vec![red, green.clone()]));
    sandbox.run("status", 0);
    sandbox.save("reports/m", &run("m", 2, vec![green]));
    let printed = sandbox.run("status", 0);
    assert!(
        printed.starts_with("1 new failing    a under m on linux-x86_64\npassing"),
        "{printed}"
    );

    let before = sandbox.read("reports/index.html");
    sandbox.run("status", 0);
    assert_eq!(sandbox.read("reports/index.html"), before);

    sandbox.run("status --forget a", 0);
    assert_eq!(badge(&sandbox, "overall"), "Linux conformance: passing");
    assert!(!sandbox.path("reports/badges/linux-x86_64/m/a.svg").exists());
    sandbox.run("status --forget a", 2);
}

#[test]
fn history_is_bounded() {
    let sandbox = Sandbox::new();
    (0..130).for_each(|minute| sandbox.save(&format!("old/{minute}"), &whole(minute, &[Pass])));
    sandbox.run("status old", 0);
    sandbox.run("status old", 0);
    let status = stored(&sandbox);
    let (_, _, lane) = status.lanes().next().unwrap();
    assert_eq!((lane.history.len(), lane.runs.len()), (100, 1));
    assert_eq!(lane.history[0].origin.started.to_string(), "2026-05-01T00:30:00Z");
}

#[test]
fn writers_at_once_and_kills_lose_nothing() {
    let sandbox = Sandbox::new();
    let start = |mode: u32| {
        let tests = whole(1, &[Pass; 200]).tests;
        sandbox.save(&format!("in/{mode}"), &run(&format!("m{mode}"), 1, tests));
        sandbox.command(&format!("status in/{mode}")).spawn().unwrap()
    };
    let writers: Vec<_> = (0..6).map(start).collect();
    writers.into_iter().for_each(|mut writer| assert!(writer.wait().unwrap().success()));
    for mode in 6..14 {
        let mut writer = start(mode);
        thread::sleep(Duration::from_millis(u64::from(mode - 6) * 25));
        writer.kill().unwrap();
        writer.wait().unwrap();
        assert!(stored(&sandbox).lanes().count() >= 6);
        assert!(sandbox.read("reports/index.html").trim_end().ends_with("</html>"));
    }
    sandbox.run("status in", 0);
    assert_eq!(stored(&sandbox).lanes().count(), 14);
}

#[test]
fn damaged_or_absent_input_is_named() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("status", 2).contains("there are no results"));
    assert!(sandbox.run("status nowhere", 2).contains("nowhere does not exist"));
    sandbox.write("reports/m/results.json", "{\"version\": 1, \"ru");
    assert!(sandbox.run("status", 3).contains("m/results.json"));
    sandbox.save("reports/m", &whole(1, &[Pass]));
    sandbox.write("reports/status.json", "{\"version\": 2}");
    assert!(sandbox.run("status", 3).contains("version 2 is unknown"));
    assert_eq!(sandbox.read("reports/status.json"), "{\"version\": 2}");
}

#[test]
fn foreign_results_reach_no_file_outside_the_site_and_the_corpus() {
    let sandbox = Sandbox::new();
    sandbox.write("private.txt", "not for the page");
    sandbox.write("corpus/public.c", "for the page to show");
    let mut results = sample::hostile();
    results.tests[0].source = Some("corpus/../private.txt".to_owned());
    results.tests[1].source = Some("corpus/public.c".to_owned());
    sandbox.save("foreign", &results);
    sandbox.run("status foreign", 0);
    let page = sandbox.read("reports/index.html");
    assert!(page.contains("for the page to show") && !page.contains("not for the page"));
    let mut modes = fs::read_dir(sandbox.path("reports/badges/linux-x86_64")).unwrap();
    let mode = modes.next().unwrap().unwrap().file_name().into_string().unwrap();
    let title = badge(&sandbox, &format!("linux-x86_64/{mode}/syscalls"));
    assert!(title.starts_with("../<img src=x>"), "{title}");
}
