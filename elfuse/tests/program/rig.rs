//! Runs elfuse in the harness's sandbox, since its guests are not to be trusted.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use harness::fixtures::{Build, Cache, Libc, Link, Toolchain};
use harness::run::command::CommandRunner;
use harness::run::{Arch, Ending, Job, Program, Runner, StagedFile};
use tempfile::TempDir;

pub const ELFUSE: &str = env!("CARGO_BIN_EXE_elfuse");

pub fn toolchain() -> Toolchain {
    Toolchain::new(&Cache::open().unwrap())
}

pub fn guest() -> PathBuf {
    build("guest.c", &[])
}

/// Compiles a C file that lies beside the tests.
pub fn build(source: &str, flags: &[&str]) -> PathBuf {
    let build = Build {
        source: Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/program").join(source),
        arch: Arch::Aarch64,
        libc: Libc::Musl,
        link: Link::Static,
        cflags: ["-Wall", "-Wextra", "-Werror"]
            .iter()
            .chain(flags)
            .map(ToString::to_string)
            .collect(),
        include: Vec::new(),
    };
    toolchain().build(&build).unwrap()
}

pub fn runner(command: &[&str]) -> CommandRunner {
    let command: Vec<_> = command.iter().copied().map(String::from).collect();
    CommandRunner::new(&command, &BTreeMap::new()).unwrap()
}

#[derive(Debug)]
pub struct Ran {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn printed(&self, expected: &str) {
        let seen = (&self.ending, self.stdout.as_str(), self.stderr.as_str());
        assert_eq!(seen, (&Ending::Exit(0), expected, ""));
    }

    #[track_caller]
    pub fn failed(&self, status: u8, message: &str) {
        assert!(self.ending == Ending::Exit(status) && self.stderr.contains(message), "{self:?}");
    }
}

/// A shell in which `$elfuse` is the emulator and `$guest` is the given program.
pub struct Shell {
    runner: CommandRunner,
    guest: PathBuf,
}

impl Shell {
    pub fn new(guest: PathBuf) -> Self {
        const SCRIPT: &str = r#"elfuse=$0 guest=$PWD/$1; eval "$2""#;
        Self { runner: runner(&["/bin/sh", "-c", SCRIPT, ELFUSE, "{program}", "{args}"]), guest }
    }

    /// Runs `script` beside an executable named `file` that holds `content`.
    pub fn run_with_file(&self, script: &str, content: &[u8]) -> Ran {
        let job = Job {
            program: Program::File {
                path: self.guest.clone(),
                name: "guest".into(),
                digest: self.guest.display().to_string(),
            },
            args: vec![script.into()],
            env: BTreeMap::new(),
            stdin: Vec::new(),
            files: vec![StagedFile {
                path: "file".into(),
                content: content.into(),
                executable: true,
            }],
            sysroot: None,
            timeout: Duration::from_secs(120),
            root: false,
        };
        let outcome = self.runner.run(&job).unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&outcome.stdout.bytes), text(&outcome.stderr.bytes));
        Ran { ending: outcome.ending, stdout, stderr }
    }
}

/// Runs `script` in a [`Shell`] whose guest is `guest.c`.
pub fn shell(script: &str) -> Ran {
    Shell::new(guest()).run_with_file(script, &[])
}

/// An empty file that a job's user can write.
pub fn shared_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, "").unwrap();
    fs::set_permissions(folder.path(), Permissions::from_mode(0o711)).unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o666)).unwrap();
    (folder, path)
}
