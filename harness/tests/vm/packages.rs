//! What happens to a recording when the distribution moves on.

use std::{fs, process::Command};

use harness::{plan::Preparer, project::Project, session::Lane, store::recording::Recording};

const MATRIX: &str = "[mode.subject]\nrunner = 'command'\narch = 'aarch64'\n\
    command = ['/bin/true', '{program}']\nreference = 'qemu-aarch64'";
const CORPUS: &str =
    "packages = ['busybox-static']\n[[test]]\nname = 't'\nprogram = '/usr/bin/busybox'";

pub fn a_mirror_past_the_recording_is_not_judged() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    fs::create_dir_all(root.join("corpus/c")).unwrap();
    fs::write(root.join("corpus/matrix.toml"), MATRIX).unwrap();
    fs::write(root.join("corpus/c/corpus.toml"), CORPUS).unwrap();
    let project = Project::open(Some(root)).unwrap();
    let (reference, corpus) = (project.matrix.mode("qemu-aarch64").unwrap(), &project.corpora[0]);
    let test = Preparer::new(&project, reference).prepare(Some(corpus), &corpus.tests[0]).unwrap();
    let mut key = Lane::new(&project, reference, 1).key(&test);

    let judge_without_qemu = |key| {
        let values = [("@stdout", ""), ("@stderr", ""), ("@ending", "exit 0")];
        let values = values.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        let path = Recording::path(root, "qemu-aarch64", "c/t");
        Recording::new("6.12".to_owned(), key, 0, values).write(&path).unwrap();
        let mut harness = Command::new(env!("CARGO_BIN_EXE_harness"));
        harness.args(["matrix", "subject"]).current_dir(root);
        let output = harness.env("PATH", root).env_remove("HARNESS_REQUIRE").output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(judge_without_qemu(key.clone()).0, Some(0));
    key.packages.insert("busybox-static".to_owned(), "0.1".to_owned());
    let (status, report) = judge_without_qemu(key);
    assert_eq!(status, Some(77), "{report}");
    assert!(report.contains("moved past its recording: busybox-static was 0.1"), "{report}");
}
