//! The `elfuse` program as a user meets it. What guests see of Linux is the corpora's business.

mod coverage;
mod isolation;
mod malformed;
mod options;
mod rig;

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
    let lacks_compiler = rig::toolchain().available().is_err()
        && std::env::var_os("HARNESS_REQUIRE").is_none_or(|value| value != "1");
    let groups = [
        ("coverage", coverage::CASES, lacks_compiler),
        ("isolation", isolation::CASES, lacks_compiler),
        ("malformed", malformed::CASES, false),
        ("options", options::CASES, lacks_compiler),
    ];
    let mut trials = Vec::new();
    for (group, cases, is_ignored) in groups {
        trials.extend(cases.iter().map(|&(name, test)| {
            Trial::ignorable_test(format!("{group}::{name}"), move || {
                if is_ignored {
                    return Ok(libtest_mimic::Completion::ignored_with("no guest toolchain"));
                }
                test();
                Ok(libtest_mimic::Completion::Completed)
            })
        }));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
