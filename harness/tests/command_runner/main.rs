//! The command runner against real processes: with and without namespaces, and for both users.

mod cases;
mod rig;

use std::{fs, os::unix::process::CommandExt, process::Command};

use harness::run::{command::serve_if_asked, launch};
use libtest_mimic::{Arguments, Trial};
use rig::Rig;
use rustix::process::geteuid;

fn main() {
    serve_if_asked();
    rig::host_if_asked();
    let required = std::env::var_os("HARNESS_REQUIRE").is_some_and(|value| value == "1");
    let has_namespaces = Rig::Isolated.runner(&["{program}"]).isolates();
    let isolated = cases::EVERYWHERE.iter().chain(cases::ISOLATED).map(|&(name, case)| {
        let kind = if has_namespaces { "" } else { "needs namespaces" };
        trial(format!("isolated::{name}"), move || case(Rig::Isolated))
            .with_kind(kind)
            .with_ignored_flag(!has_namespaces && !required)
    });
    let shared = cases::EVERYWHERE.iter().chain(cases::SHARED);
    let shared =
        shared.map(|&(name, case)| trial(format!("shared::{name}"), move || case(Rig::Shared)));
    let mut trials: Vec<_> = isolated.chain(shared).collect();
    if geteuid().is_root() {
        trials.push(trial("all_as_an_ordinary_user".to_owned(), all_as_an_ordinary_user));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: String, case: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        case();
        Ok(())
    })
}

fn all_as_an_ordinary_user() {
    let folder = rig::folder(0o755);
    let tests = folder.path().join("tests");
    // A copy made by this process would be busy while another thread is between fork and exec.
    duct::cmd!("cp", std::env::current_exe().unwrap(), &tests).run().unwrap();
    fs::set_permissions(&tests, rig::mode(0o755)).unwrap();
    let id = launch::USER - 1;
    let output = Command::new(tests).uid(id).gid(id).env_clear().current_dir("/").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
