//! `harness doctor`.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use console::style;

use crate::{
    error::{Absent, Exit},
    fixtures::{Packages, Toolchain},
    host::HostClass,
    project::Project,
    report::say,
    run::command::CommandRunner,
    session::Lane,
};

/// Say what this host lacks, and how to install it
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The modes to check, with their references [default: those of `all`]
    #[arg(value_name = "MODE")]
    modes: Vec<String>,
}

pub fn run(root: Option<&Path>, Arguments { modes }: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    let matrix = &project.matrix;
    say!(
        "project     {}",
        if project.is_builtin { Path::new("built in") } else { &project.root }.display()
    );
    say!("host class  {}", HostClass::current()?);
    say!("cache       {}", project.cache.path().display());
    let direct = CommandRunner::new(&["{program}".to_owned()], &BTreeMap::new())?;
    if !direct.isolates() {
        say!("namespaces  not allowed here, so a test can reach your other processes and files");
    }

    let mut needs: BTreeMap<String, Result<(), Absent>> = BTreeMap::new();
    needs.insert("guest compiler".to_owned(), Toolchain::new(&project.cache).available());
    for name in if modes.is_empty() { &matrix.all } else { &modes } {
        let mode = matrix.mode(name)?;
        needs.insert(
            format!("packages for {}", mode.arch),
            Packages::available(matrix.package_image(mode)),
        );
        for side in [Some(mode), matrix.reference_of(mode)].into_iter().flatten() {
            let role = if side.is_real_linux() { " (for --live and for recording)" } else { "" };
            needs.insert(
                format!("mode {}{role}", side.name),
                Lane::new(&project, side, 1).available()?,
            );
        }
    }
    for (need, state) in &needs {
        match state {
            Ok(()) => say!("{}          {need}", style("ok").green()),
            Err(Absent { what, remedy }) => {
                say!("{}     {need}: {what}\n            {remedy}", style("missing").red());
            }
        }
    }
    Ok(if needs.values().all(Result::is_ok) { Exit::Green } else { Exit::NothingRan })
}
