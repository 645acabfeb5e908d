//! Arguments and output that several subcommands share.

use std::{
    env,
    path::{Path, PathBuf},
    thread,
};

use crate::{builtin, config::Mode, host::HostClass, project::Project, session::Options};

#[derive(Debug, clap::Args)]
pub struct Jobs {
    /// How many tests run at once [default: the number of CPUs]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Debug, clap::Args)]
pub struct Out {
    /// The folder of results, with a subfolder for each mode [default: reports/ in the project]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.jobs
            .map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from)
    }
}

impl Out {
    pub fn folder(&self, project: &Project) -> PathBuf {
        self.out.clone().unwrap_or_else(|| project.reports())
    }
}

/// The words that started this harness, followed by `arguments` and the user's `--root`.
pub fn own_command(root: Option<&Path>, arguments: &[&str]) -> Vec<String> {
    let program = env::args_os().next().unwrap_or_default();
    let start = match builtin::is_under_cargo() {
        true => ["cargo", "run", "-p", "harness", "--"].map(String::from).to_vec(),
        false => vec![program.to_string_lossy().into_owned()],
    };
    let root = root.into_iter().flat_map(|root| ["--root".to_owned(), root.display().to_string()]);
    start.into_iter().chain(arguments.iter().map(|word| word.to_string())).chain(root).collect()
}

/// [`own_command`], as the user would type it.
pub fn suggestion(root: Option<&Path>, arguments: &[&str]) -> String {
    shlex::try_join(own_command(root, arguments).iter().map(String::as_str)).unwrap_or_default()
}

/// The options of a plain run of `mode`.
pub fn plain_run(
    root: Option<&Path>,
    mode: &Mode,
    host: HostClass,
    jobs: &Jobs,
    out: PathBuf,
) -> Options {
    Options {
        host,
        jobs: jobs.count(),
        live: false,
        require: false,
        repeat: 1,
        run_skipped: false,
        filtered: false,
        shard: None,
        out,
        command: own_command(root, &["matrix", &mode.name]),
    }
}
