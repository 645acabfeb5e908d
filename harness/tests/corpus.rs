//! The default corpora as tests: under elfuse against the recordings, and on the reference itself.

use std::{
    env,
    sync::{Arc, LazyLock},
};

use harness::{
    builtin,
    judge::Verdict,
    plan::{Plan, Selection},
    project::Project,
    report::terminal,
    session::Lane,
    store::{journal, results::Results},
};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

const MODES: [&str; 4] =
    ["elfuse-aarch64", "elfuse-aarch64-interp", "elfuse-aarch64-jit-eager", "qemu-aarch64"];

fn main() {
    let arguments = Arguments::from_args();
    let project = Project::open(Some(builtin::checkout())).unwrap();
    let mut trials = Vec::new();
    for name in MODES {
        let mode = project.matrix.mode(name).unwrap();
        let absent =
            mode.image().and_then(|_| Lane::new(&project, mode, 1).available().unwrap().err());
        let host = harness::host::HostClass::current().unwrap();
        let plan = Plan::new(&project, mode, &Selection::default(), Some(host)).unwrap();
        let ids: Vec<String> = plan.tests.into_iter().map(|test| test.id).collect();
        let is_wanted = |id: &&String| {
            !arguments.is_filtered_out(&Trial::test(format!("{name} {id}"), || Ok(())))
        };
        let wanted: Vec<String> = ids.iter().filter(is_wanted).cloned().collect();
        // One run serves all of a mode's trials, so that the emulator and the VM start once.
        let results = Arc::new(LazyLock::new(move || run(name, &wanted)));
        for id in ids {
            let (results, absent) = (results.clone(), absent.clone());
            trials.push(Trial::ignorable_test(format!("{name} {id}"), move || match absent {
                Some(absent) => ignore(absent.to_string()),
                None => judge(results.as_ref().as_ref()?, &id),
            }));
        }
    }
    libtest_mimic::run(&arguments, trials).exit();
}

fn run(mode: &str, ids: &[String]) -> Result<Results, String> {
    let out = tempfile::tempdir().unwrap();
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_harness"))
        .args(["matrix", mode, "--out"])
        .arg(out.path())
        .args(ids.iter().flat_map(|id| ["-f", id]))
        .env_remove("HARNESS_REQUIRE")
        .output()
        .unwrap();
    match journal::load(&out.path().join(mode).join(journal::RESULTS)) {
        Ok(results) if results.incomplete.is_none() => Ok(results),
        _ => Err(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()),
    }
}

fn judge(results: &Results, id: &str) -> Result<Completion, Failed> {
    let test = results.tests.iter().find(|test| test.id == id).ok_or("it has no result")?;
    if test.is_red() {
        let mut report = Vec::new();
        terminal::write_red_checks(test, ["Linux", &results.run.mode], &mut report)?;
        return Err(
            format!("{}  rerun: {}", String::from_utf8(report)?, results.run.rerun(id)).into()
        );
    }
    let why = || test.checks[0].note.clone().unwrap_or_default();
    match test.checks[0].verdict {
        Verdict::NotJudged => ignore(why()),
        Verdict::Skipped if test.checks.len() == 1 => Ok(Completion::ignored_with(why())),
        _ => Ok(Completion::Completed),
    }
}

fn ignore(reason: String) -> Result<Completion, Failed> {
    match env::var_os("HARNESS_REQUIRE") {
        Some(_) => Err(reason.into()),
        None => Ok(Completion::ignored_with(reason)),
    }
}
