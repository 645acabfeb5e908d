//! The system call table claims nothing that no probe tries.

use std::collections::BTreeSet;
use std::fs;

use elfuse_linux::syscall::{self, Support};
use harness::builtin;
use harness::plan::{Plan, Preparer, Selection};
use harness::project::Project;
use harness::run::{Job, Runner};

use crate::rig::{self, ELFUSE};

crate::cases![every_supported_call_is_made_by_a_probe];

/// Tracing slows the probes down, and so does a debug build.
const SLOWDOWN: u32 = 10;

fn every_supported_call_is_made_by_a_probe() {
    let project = Project::open(Some(builtin::checkout())).unwrap();
    let mode = project.matrix.mode("elfuse-aarch64").unwrap();
    let selection = Selection { corpora: vec!["syscalls".into()], ..Selection::default() };
    let preparer = Preparer::new(&project, mode);
    let (_folder, log) = rig::shared_file();
    let trace = ["--trace-file", log.to_str().unwrap()];
    let runner = rig::runner(
        &[&[ELFUSE][..], &trace, &["--sysroot", "{sysroot}", "{program}", "{args}"]].concat(),
    );

    let supported = syscall::rows().filter(|row| row.support != Support::Absent);
    let mut untried: BTreeSet<_> = supported.map(|row| row.name).collect();
    for planned in Plan::new(&project, mode, &selection, None).unwrap().tests {
        let (corpus, test) = planned.definition.unwrap();
        let job = preparer.prepare(Some(corpus), test).unwrap().job;
        runner.run(&Job { timeout: job.timeout * SLOWDOWN, ..job }).unwrap();
        for line in fs::read_to_string(&log).unwrap().lines() {
            untried.remove(line.split([' ', '(']).nth(2).unwrap_or_default());
        }
    }
    assert!(untried.is_empty(), "no probe in corpus/syscalls calls {untried:?}");
}
