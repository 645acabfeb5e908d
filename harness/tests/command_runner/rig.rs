//! Runs shell scripts as jobs.

use std::{
    collections::BTreeMap,
    fs::{self, Permissions},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::Path,
    process::{Child, Command},
    sync::atomic::{AtomicU32, Ordering},
    time::{Duration, Instant},
};

use harness::{
    digest,
    run::{Job, Outcome, Program, Runner, command::CommandRunner},
};
use tempfile::TempDir;

const HOSTED_SCRIPT: &str = "HOSTED_SCRIPT";
/// Longer than anything takes on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(100);

#[derive(Clone, Copy, PartialEq)]
pub enum Rig {
    Isolated,
    Shared,
}

impl Rig {
    pub fn runner(self, command: &[&str]) -> CommandRunner {
        let command: Vec<_> = command.iter().map(ToString::to_string).collect();
        let runner = CommandRunner::new(&command, &BTreeMap::new()).unwrap();
        if self == Self::Shared { runner.without_namespaces() } else { runner }
    }

    pub fn native(self) -> CommandRunner {
        self.runner(&["{program}", "{args}"])
    }

    pub fn run(self, script: &str) -> Outcome {
        run(&self.native(), script, |_| {})
    }

    /// Starts another process, which leads a group and runs `script` as a harness would.
    pub fn host(self, script: &str, temporary_folder: &Path) -> Child {
        Command::new(std::env::current_exe().unwrap())
            .env(HOSTED_SCRIPT, script)
            .env("HARNESS_NO_NAMESPACES", if self == Self::Shared { "1" } else { "" })
            .env("TMPDIR", temporary_folder)
            .process_group(0)
            .spawn()
            .unwrap()
    }
}

pub fn host_if_asked() {
    if let Ok(script) = std::env::var(HOSTED_SCRIPT) {
        Rig::Isolated
            .runner(&["/bin/sh", "-c", &script])
            .run(&job(Program::InSysroot("/".into())))
            .unwrap();
        std::process::exit(0);
    }
}

pub fn job(program: Program) -> Job {
    let (args, env, stdin, files) = Default::default();
    Job { program, args, env, stdin, files, sysroot: None, timeout: PATIENCE, root: false }
}

pub fn run(runner: &CommandRunner, script: &str, adjust: impl FnOnce(&mut Job)) -> Outcome {
    run_file(runner, format!("#!/bin/sh\n{script}\n").as_bytes(), adjust)
}

/// The program lies where only this user can read it.
pub fn run_file(runner: &CommandRunner, content: &[u8], adjust: impl FnOnce(&mut Job)) -> Outcome {
    let folder = folder(0o700);
    let path = folder.path().join("file");
    write(&path, content, 0o600);
    let mut job =
        job(Program::File { path, name: "test".into(), digest: digest::of_bytes(content) });
    adjust(&mut job);
    runner.run(&job).unwrap()
}

pub fn printed(outcome: &Outcome) -> String {
    String::from_utf8_lossy(&[&*outcome.stdout.bytes, &*outcome.stderr.bytes].concat()).into_owned()
}

pub fn mode(bits: u32) -> Permissions {
    Permissions::from_mode(bits)
}

pub fn folder(bits: u32) -> TempDir {
    let folder = tempfile::Builder::new().prefix("runner é ").tempdir_in("/tmp").unwrap();
    fs::set_permissions(folder.path(), mode(bits)).unwrap();
    folder
}

/// Writes through another process: a file that this one holds open may be too busy to execute.
pub fn write(path: &Path, content: impl Into<Vec<u8>>, bits: u32) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    duct::cmd!("/usr/bin/tee", path).stdin_bytes(content).stdout_null().run().unwrap();
    fs::set_permissions(path, mode(bits)).unwrap();
}

/// A long `sleep` that can be told from every other on the host.
pub struct Sleeper(pub String);

impl Sleeper {
    pub fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        Self(format!(
            "sleep 300.{}{:03}",
            std::process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        ))
    }

    pub fn is_running(&self) -> bool {
        let commands = duct::cmd!("/bin/ps", "-A", "-o", "args=").stdout_capture().run().unwrap();
        String::from_utf8_lossy(&commands.stdout).lines().any(|line| line == self.0)
    }
}

pub fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
