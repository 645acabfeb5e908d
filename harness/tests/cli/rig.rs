use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

use harness::store::{journal, results::Results};
use tempfile::TempDir;

pub const FAITHFUL: &str = "exec \"$@\"";
pub const PROBE: &str = "echo '# probe: begin'; echo a=1; echo b=2; echo '# probe: end'";

/// A project with the modes `linux` and `subject`, and a corpus `c`.
pub struct Rig {
    _folder: TempDir,
    pub root: PathBuf,
}

pub struct Finished {
    pub status: i32,
    /// Stdout, then stderr.
    pub text: String,
}

impl Rig {
    /// Its one test is `c/t`, which runs [`PROBE`].
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("my projèct");
        let rig = Self { _folder: folder, root };
        rig.write("corpus/matrix.toml", &matrix("reference = 'linux'"));
        rig.subject(FAITHFUL).tests(&[("t", PROBE, "")]);
        rig
    }

    /// Replaces the corpus. A test is its name, its script and more keys.
    pub fn tests(&self, tests: &[(&str, &str, &str)]) -> &Self {
        let mut corpus = "[defaults]\nformat = 'observe'\n".to_owned();
        for (name, script, keys) in tests {
            self.script(&format!("corpus/c/{name}.sh"), script);
            corpus += &format!("[[test]]\nname = '{name}'\nprogram = '{name}.sh'\n{keys}\n");
        }
        self.write("corpus/c/corpus.toml", &corpus)
    }

    /// `script` gets the test's command line as its arguments.
    pub fn subject(&self, script: &str) -> &Self {
        self.script("subject.sh", script)
    }

    /// Makes the reference one that this host cannot run, with the recordings that it has.
    pub fn lose_reference(&self) -> &Self {
        self.write("corpus/matrix.toml", &matrix("reference = 'linux'").replace(ARCH, OTHER_ARCH))
    }

    pub fn known(&self, yaml: &str) -> &Self {
        self.write("known-issues/subject.yaml", yaml)
    }

    pub fn script(&self, path: &str, body: &str) -> &Self {
        self.write(path, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.root.join(path), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    pub fn write(&self, path: &str, text: &str) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        command_in(&self.root, line)
    }

    #[track_caller]
    pub fn expect(&self, status: i32, line: &str) -> Finished {
        expect(status, &mut self.command(line))
    }

    pub fn results(&self) -> Results {
        journal::load(&self.root.join("reports/subject/results.json")).unwrap()
    }

    /// Runs the subject, and gives each verdict but a pass, as "ID VERDICT".
    #[track_caller]
    pub fn judge(&self, status: i32, options: &str) -> Vec<String> {
        self.expect(status, &format!("matrix subject {options}"));
        let mut verdicts = Vec::new();
        for test in self.results().tests {
            let others = test.checks.iter().filter(|check| check.verdict.to_string() != "passed");
            verdicts.extend(
                others.map(|check| format!("{}/{} {}", test.id, check.name, check.verdict)),
            );
        }
        verdicts
    }
}

impl Finished {
    #[track_caller]
    pub fn says(&self, expected: &str) -> &Self {
        assert!(self.text.contains(expected), "no {expected:?} in:\n{}", self.text);
        self
    }
}

const ARCH: &str = std::env::consts::ARCH;
const OTHER_ARCH: &str = if cfg!(target_arch = "x86_64") { "aarch64" } else { "x86_64" };

pub fn matrix(subject_keys: &str) -> String {
    format!(
        "all = ['subject']\n\
         [mode.linux]\nrunner = 'host'\narch = '{ARCH}'\n\
         [mode.subject]\nrunner = 'command'\narch = '{ARCH}'\n\
         command = ['./subject.sh', '{{program}}', '{{args}}']\n{subject_keys}\n"
    )
}

pub fn command_in(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_harness"));
    command.args(shlex::split(line).unwrap()).current_dir(folder).env("NO_COLOR", "1");
    for variable in ["HARNESS_REQUIRE", "MATRIX_HOST_CLASS_OVERRIDE", "CARGO_MANIFEST_DIR"] {
        command.env_remove(variable);
    }
    command
}

#[track_caller]
pub fn expect(status: i32, command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let finished = Finished { status: output.status.code().unwrap_or(-1), text };
    assert_eq!(finished.status, status, "{command:?} printed:\n{}", finished.text);
    finished
}
