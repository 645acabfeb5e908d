//! The status page in a real browser.

mod browser;
#[path = "../status/sample.rs"]
mod sample;

use std::{env, fs, path::PathBuf, sync::Arc};

use browser::{Browser, ENTER, TAB};
use harness::{
    judge::Verdict::{Diverged, Known, Pass, Skipped},
    status::site::{self, Setting, Site},
    store::results::Results,
};
use libtest_mimic::{Arguments, Trial};
use sample::{run, test};
use tempfile::TempDir;

type Case = (&'static str, fn(&Browser));

const CASES: [Case; 7] = [
    ("a_cell_leads_to_both_values", a_cell_leads_to_both_values),
    ("changes_and_trend_follow_the_runs", changes_and_trend_follow_the_runs),
    ("a_skip_counts_against_a_mode", a_skip_counts_against_a_mode),
    ("the_keyboard_is_enough", the_keyboard_is_enough),
    ("it_fits_a_phone_in_light_and_dark", it_fits_a_phone_in_light_and_dark),
    ("hostile_text_stays_text", hostile_text_stays_text),
    ("many_checks_make_a_small_document", many_checks_make_a_small_document),
];

fn main() {
    let absent = Browser::absent().filter(|_| env::var_os("HARNESS_REQUIRE").is_none());
    // The cases take turns with one browser, which starts when the first needs it.
    let shared = Arc::new(std::sync::OnceLock::new());
    let trials = CASES.map(|(name, case)| {
        let shared = Arc::clone(&shared);
        let trial = Trial::test(name, move || {
            let browser = shared.get_or_init(Browser::start);
            case(browser);
            assert_eq!(browser.complaints(), [""; 0]);
            Ok(())
        });
        trial.with_ignored_flag(absent.is_some()).with_kind(absent.unwrap_or_default())
    });
    let arguments = Arguments { test_threads: Some(1), ..Arguments::from_args() };
    let conclusion = libtest_mimic::run(&arguments, trials.into());
    drop(shared);
    conclusion.exit();
}

/// Opens the page of `runs`, which lasts as long as the folder that is returned with it.
fn show(browser: &Browser, runs: Vec<Results>) -> (TempDir, PathBuf) {
    let project = TempDir::new().unwrap();
    let sources = project.path().join("corpus/syscalls/io");
    fs::create_dir_all(&sources).unwrap();
    fs::write(sources.join("read.c"), "#include <probe.h>\nCHECK(\"read.closed\", f());\n")
        .unwrap();
    let mut site = Site::open(project.path()).unwrap();
    runs.into_iter().for_each(|results| site.status.absorb(results).unwrap());
    site.save(&Setting { title: "Sample", source_roots: &[project.path().into()] }).unwrap();
    let page = project.path().join(site::PAGE);
    browser.emulate(1280, "light");
    browser.open(&page, "");
    (project, page)
}

fn two_emulators() -> Vec<Results> {
    let read =
        |closed, null| test("syscalls/io/read", &[("read.closed", closed), ("read.null", null)]);
    let mmap = test("syscalls/memory/mmap", &[("mmap.empty", Pass), ("mmap.fixed", Pass)]);
    let no_mmap = test("syscalls/memory/mmap", &[("@test", Skipped)]);
    vec![
        run("alpha", 1, vec![read(Known, Pass), mmap.clone()]),
        run("alpha", 2, vec![read(Pass, Diverged), mmap]),
        run("beta", 3, vec![read(Known, Pass), no_mmap]),
    ]
}

fn a_cell_leads_to_both_values(browser: &Browser) {
    let (_project, page) = show(browser, two_emulators());
    assert_eq!(browser.texts(".state strong"), ["1 new failing", "failing (known)"]);
    let cell = &browser.texts("[id='linux-x86_64/beta/syscalls']")[0];
    for fact in ["Linux 6.12.1", "debian-13", "01234567", "days ago", "run "] {
        assert!(cell.contains(fact), "{fact} in {cell}");
    }
    browser.click("[id='linux-x86_64/beta/syscalls'] .state");
    assert_eq!(browser.texts("#rows .chip"), ["known", "skipped", "passed"]);
    browser.click("#rows summary");
    assert_eq!(browser.texts(".sides pre"), ["EBADF", "EFAULT"]);
    assert_eq!(browser.texts(".detail strong"), [sample::ISSUE]);
    assert_eq!(browser.texts(".detail .about p"), ["The buffer is checked first."]);
    assert_eq!(browser.texts(".command pre"), ["harness matrix beta -f syscalls/io/read"]);
    assert_eq!(browser.texts(".source mark"), ["CHECK(\"read.closed\", f());"]);
    let mut requests = browser.requests();
    requests.retain(|address| !address.starts_with("data:"));
    assert_eq!(requests, [format!("file://{}", page.display())]);

    let link = browser.eval("document.querySelector('.detail > p a').hash");
    browser.open(&page, link.as_str().unwrap());
    assert_eq!(browser.texts(".sides pre"), ["EBADF", "EFAULT"]);
}

fn changes_and_trend_follow_the_runs(browser: &Browser) {
    let _site = show(browser, two_emulators());
    let changed = ["syscalls/io/read/read.null", "syscalls/io/read/read.closed"];
    assert_eq!(browser.texts("#changes code"), changed);
    browser.click("[data-show=healed]");
    assert_eq!(browser.texts("#rows span code"), changed[1..]);
    let bars = "[...document.querySelectorAll('rect.failing')].map(bar => bar.getBBox().height)";
    assert_eq!(browser.eval(bars), serde_json::json!([0, 100, 0]));
}

fn a_skip_counts_against_a_mode(browser: &Browser) {
    let _site = show(browser, two_emulators());
    browser.click(".calls tbody:last-of-type button");
    assert_eq!(browser.texts(".call"), ["endings and files 0 / 1", "mmap 2 / 2 0 / 2"]);
    browser.click("[data-mode=alpha][data-call=mmap]");
    assert_eq!(browser.texts("#rows .chip"), ["passed"; 2]);
}

fn the_keyboard_is_enough(browser: &Browser) {
    let _site = show(browser, two_emulators());
    let tab_to = |selector: &str| {
        let is_reached = (0..40).any(|_| {
            browser.press(TAB);
            browser.eval(&format!("document.activeElement.matches('{selector}')")) == true
        });
        assert!(is_reached, "{selector}");
    };
    tab_to(".calls button");
    browser.press(ENTER);
    assert_eq!(browser.texts(".call"), ["read 1 / 2 1 / 2"]);
    browser.press("/io/READ efault null");
    assert_eq!(browser.texts("#count"), ["1 of 7 checks."]);
    tab_to("summary");
    browser.press(ENTER);
    assert_eq!(browser.texts(".sides pre"), ["EBADF", "EFAULT"]);
}

fn it_fits_a_phone_in_light_and_dark(browser: &Browser) {
    let _site = show(browser, [two_emulators(), vec![sample::hostile()]].concat());
    browser.click("#rows summary");
    let backgrounds = ["light", "dark"].map(|scheme| {
        browser.emulate(360, scheme);
        assert_eq!(browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);
        browser.eval("getComputedStyle(document.body).backgroundColor")
    });
    assert_ne!(backgrounds[0], backgrounds[1]);
}

fn hostile_text_stays_text(browser: &Browser) {
    let _site = show(browser, vec![sample::hostile()]);
    browser.click(".tile.failing .state");
    assert_eq!(browser.eval("document.querySelector('.sides pre').textContent"), sample::HOSTILE);
    assert_eq!(browser.eval("document.querySelector('#issues h3').textContent"), sample::HOSTILE);
    assert_eq!(browser.eval("document.title"), "Sample: 1 new failing");
    let planted = "document.querySelectorAll('img, main script, [href^=javascript]').length";
    assert_eq!(browser.eval(planted), 0);
}

fn many_checks_make_a_small_document(browser: &Browser) {
    let tests = (0..1000).map(|number| {
        let names: Vec<String> = (0..100).map(|case| format!("read.n{number}_{case}_")).collect();
        let checks: Vec<_> = names.iter().map(|name| (name.as_str(), Diverged)).collect();
        test(&format!("syscalls/io/t{number}"), &checks)
    });
    let _site = show(browser, vec![run("alpha", 1, tests.collect())]);
    assert_eq!(browser.texts("#count"), ["100,000 of 100,000 checks."]);
    assert_eq!(browser.eval("document.querySelectorAll('*').length < 1000"), true);
    browser.click("#more");
    assert_eq!(browser.texts("#rows summary").len(), 100);
    browser.press("/n999_99_");
    assert_eq!(browser.texts("#rows span code"), ["syscalls/io/t999/read.n999_99_"]);
}
