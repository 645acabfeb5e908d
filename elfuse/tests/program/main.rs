//! The `elfuse` program as a user meets it. What guests see of Linux is the corpora's business.

mod coverage;
mod files;
mod gdb;
mod isolation;
mod malformed;
mod options;
mod rig;
mod translator;

use std::process::Command;

use libtest_mimic::{Arguments, Trial};

/// A test and its name.
type Case = (&'static str, fn());

#[macro_export]
macro_rules! cases {
    ($($test:ident),* $(,)?) => {
        pub const CASES: &[$crate::Case] = &[$((stringify!($test), $test)),*];
    };
}

fn main() {
    harness::run::command::serve_if_asked();
    let may_ignore = std::env::var_os("HARNESS_REQUIRE").is_none_or(|value| value != "1");
    let no_compiler = rig::toolchain().available().is_err().then_some("no guest toolchain");
    let no_debugger = Command::new(gdb::PROGRAM).arg("--version").output().is_err();
    let groups = [
        ("coverage", coverage::CASES, no_compiler),
        ("files", files::CASES, no_compiler),
        ("gdb", gdb::CASES, no_compiler.or(no_debugger.then_some("no gdb-multiarch"))),
        ("isolation", isolation::CASES, no_compiler),
        ("malformed", malformed::CASES, None),
        ("options", options::CASES, no_compiler),
        ("translator", translator::CASES, no_compiler),
    ];
    let mut trials = Vec::new();
    for (group, cases, lack) in groups {
        trials.extend(cases.iter().map(|&(name, test)| {
            Trial::ignorable_test(format!("{group}::{name}"), move || {
                if let Some(reason) = lack.filter(|_| may_ignore) {
                    return Ok(libtest_mimic::Completion::ignored_with(reason));
                }
                test();
                Ok(libtest_mimic::Completion::Completed)
            })
        }));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
