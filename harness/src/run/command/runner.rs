//! Hands each job to an idle sandbox.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Mutex, MutexGuard, Once, OnceLock},
};

use anyhow::{Context, Result};

use super::{
    connection::Connection,
    named::Named,
    protocol::{Request, Setup},
    template::Template,
};
use crate::run::{Ending, Job, Outcome, Runner};

/// Set this variable to run as a host without namespaces would.
const NO_NAMESPACES: &str = "HARNESS_NO_NAMESPACES";

/// Starts jobs with a command of the host, such as an emulator.
pub struct CommandRunner {
    template: Template,
    named: Named,
    /// Whether sandboxes get namespaces. The first one finds out.
    isolate: OnceLock<bool>,
    idle: Mutex<Vec<Sandbox>>,
}

struct Sandbox {
    sysroot: Option<PathBuf>,
    connection: Connection,
}

impl CommandRunner {
    /// `command` may hold `{program}`, `{args}` and `{sysroot}`, and the values of `env` the last.
    ///
    /// The program's `main` must call [`serve_if_asked`](super::serve_if_asked) first.
    pub fn new(command: &[String], env: &BTreeMap<String, String>) -> Result<Self> {
        let template = Template::new(command, env)?;
        let named = Named::find(template.texts());
        let runner = Self { template, named, isolate: OnceLock::new(), idle: Mutex::default() };
        let refused = std::env::var_os(NO_NAMESPACES).is_some_and(|value| !value.is_empty());
        Ok(if refused || !cfg!(target_os = "linux") { runner.without_namespaces() } else { runner })
    }

    /// Uses no namespaces, even where the host allows them.
    pub fn without_namespaces(self) -> Self {
        Self { isolate: OnceLock::from(false), ..self }
    }

    /// Whether this host gives jobs namespaces of their own.
    pub fn isolates(&self) -> bool {
        *self.isolate.get_or_init(|| match self.start(None, true) {
            Ok(sandbox) => {
                self.idle().push(sandbox);
                true
            }
            Err(cause) => {
                static WARNING: Once = Once::new();
                WARNING.call_once(|| {
                    eprintln!("warning: tests share this host's processes and /tmp: {cause:#}");
                });
                false
            }
        })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Sandbox>> {
        self.idle.lock().expect("nothing panics under this lock")
    }

    fn start(&self, sysroot: Option<PathBuf>, isolate: bool) -> Result<Sandbox> {
        let setup = Setup {
            template: self.template.clone(),
            named: self.named.clone(),
            sysroot: sysroot.as_deref().map(std::fs::canonicalize).transpose()?,
            isolate,
        };
        Ok(Sandbox { sysroot, connection: Connection::open(&setup)? })
    }

    fn sandbox_for(&self, job: &Job) -> Result<Sandbox> {
        let isolate = self.isolates();
        let sysroot = job.sysroot.as_ref().map(|tree| tree.path.clone());
        let mut idle = self.idle();
        if let Some(index) = idle.iter().rposition(|sandbox| sandbox.sysroot == sysroot) {
            return Ok(idle.remove(index));
        }
        // One makes way, so that there are never more sandboxes than workers.
        let replaced = idle.pop();
        drop(idle);
        drop(replaced);
        self.start(sysroot, isolate).context("cannot start a sandbox")
    }
}

impl Runner for CommandRunner {
    fn run(&self, job: &Job) -> Result<Outcome> {
        if job.root {
            let cause = "only a virtual machine runs a test as root";
            return Ok(Outcome::bare(Ending::NotStarted(cause.to_owned())));
        }
        let request = Request::new(job)?;
        let mut sandbox = self.sandbox_for(job)?;
        let report = sandbox.connection.run(&request)?;
        if report.reusable {
            self.idle().push(sandbox);
        }
        Ok(report.outcome)
    }
}
