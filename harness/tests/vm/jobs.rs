//! Jobs that behave, and jobs that do not.

use std::{fs, num::NonZero, os::unix::fs::symlink, sync::Arc, thread, time::Duration};

use harness::{
    digest,
    run::{
        Captured, Ending, Job, LeftFile, Program, Runner, StagedFile, Tree, launch,
        vm::{FileSystem, Profile, VmOptions, VmRunner},
    },
};

use crate::rig::{self, job, printed};

pub fn endings() {
    let runner = rig::runner();
    let ending = |job| runner.run(&job).unwrap().ending;
    assert_eq!(ending(job(&["exit", "137"])), Ending::Exit(137));
    assert_eq!(ending(job(&["raise", "9"])), Ending::Signal(9));
    let timeout = Duration::from_millis(200);
    assert_eq!(ending(Job { timeout, ..job(&["exhaust", "time"]) }), Ending::Timeout);
    let missing = Job {
        program: Program::InSysroot("/none".into()),
        sysroot: Some(rig::busybox()),
        ..job(&[])
    };
    assert!(matches!(ending(missing), Ending::NotStarted(cause) if cause.contains("No such file")));
    assert!(matches!(ending(job(&["exit", "0\0 cut"])), Ending::NotStarted(_)));
    assert_eq!(ending(job(&["sparse"])), launch::left_too_much());
    assert_eq!(ending(job(&["exit", "0"])), Ending::Exit(0));
}

pub fn arguments_input_and_files_arrive_whole() {
    let runner = rig::runner();
    let described =
        Job { env: [("ADDED".into(), "é=1".into())].into(), ..job(&["describe", "a b"]) };
    assert_eq!(
        runner.run(&described).unwrap().stderr.bytes,
        "../bin/guest|a b|é=1|65534|2".as_bytes()
    );

    let content: Vec<u8> = (0..1_500_000_u32).map(|index| (index % 251) as u8).collect();
    let file =
        StagedFile { path: "a/b c".into(), content: content.clone().into(), executable: true };
    let outcome =
        runner.run(&Job { stdin: content.clone(), files: vec![file], ..job(&["cat"]) }).unwrap();
    assert!(outcome.stdout.bytes == content);
    let left = LeftFile::Regular {
        permissions: 0o755,
        size: content.len() as u64,
        sha256: digest::of_bytes(&content),
    };
    let folder = LeftFile::Directory { permissions: 0o755 };
    assert_eq!(outcome.files, [(b"a".to_vec(), folder), (b"a/b c".to_vec(), left)].into());

    // A job need not read its input.
    assert_eq!(printed(&runner, &Job { stdin: content, ..job(&["exit", "0"]) }), "");
}

pub fn a_job_sees_its_own_program_and_no_other() {
    let (runner, folder) = (rig::runner(), tempfile::tempdir().unwrap());
    // The large one overflows what a machine keeps of earlier programs.
    for (text, size) in [("a", 0), ("b", 0), ("a", 0), ("large", 33 << 20), ("b", 0), ("a", 0)] {
        let (path, name) = (folder.path().join(text), text.len().to_string());
        let script = format!("#!/bin/busybox sh\necho {text} ../bin/*; exit\n");
        fs::write(&path, [script.into_bytes(), vec![0; size]].concat()).unwrap();
        let program = Program::File { path, name: name.clone(), digest: text.into() };
        let job = Job { program, sysroot: Some(rig::busybox()), ..job(&[]) };
        assert_eq!(printed(&runner, &job), format!("{text} ../bin/{name}\n"));
    }
}

pub fn nothing_reaches_the_next_job() {
    let runner = rig::runner();
    let fresh = printed(&runner, &job(&["look"]));
    assert!(fresh.contains("neighbours 0 segment -1 port 0"), "{fresh}");
    for trace in ["files", "daemon", "segment", "connection", "mode", "attribute", "hostname"] {
        printed(&runner, &Job { root: trace == "hostname", ..job(&["leave", trace]) });
        assert_eq!(printed(&runner, &job(&["look"])), fresh, "after {trace}");
    }
}

pub fn copies_of_a_snapshot_differ_in_randomness() {
    let random = job(&["cat", "/proc/sys/kernel/random/uuid"]);
    assert_ne!(printed(&rig::runner(), &random), printed(&rig::runner(), &random));
}

pub fn endless_output_is_cut() {
    let outcome = rig::runner().run(&job(&["exhaust", "output"])).unwrap();
    assert_eq!(outcome.ending, launch::printed_too_much("stdout"));
    assert!(outcome.stdout.truncated && outcome.stdout.bytes.len() == Captured::LIMIT);
}

pub fn a_fork_bomb_and_a_memory_hog_end_alone() {
    let profile = Profile { memory_mib: NonZero::new(256).unwrap(), ..Profile::default() };
    let runner = rig::runner_with(&VmOptions { profile, ..rig::options() });
    assert_eq!(runner.run(&job(&["exhaust", "memory"])).unwrap().ending, Ending::Signal(9));
    let bomb = Job { timeout: Duration::from_secs(1), ..job(&["exhaust", "processes"]) };
    // The kernel may pick the first process when it runs out of memory.
    let ending = runner.run(&bomb).unwrap().ending;
    assert!(matches!(ending, Ending::Timeout | Ending::Signal(9)), "{ending:?}");
    assert!(printed(&runner, &job(&["look"])).contains("neighbours 0"));
}

pub fn threads_share_machines_and_more_trees_than_slots() {
    let (folder, cache) = rig::scratch_cache();
    let runner =
        VmRunner::new(&cache, &rig::debian(), &VmOptions { machines: 2, ..rig::options() })
            .unwrap();
    let check_tree = |name: String| {
        let path = folder.path().join(&name);
        fs::create_dir(&path).unwrap();
        fs::write(path.join("file"), &name).unwrap();
        symlink("/file", path.join("link")).unwrap();
        let sysroot =
            Some(Arc::new(Tree { path, key: name.clone(), packages: Default::default() }));
        assert_eq!(printed(&runner, &Job { sysroot, ..job(&["cat", "../root/link"]) }), name);
        assert_eq!(printed(&runner, &job(&["cat", "/file"])), "");
    };
    thread::scope(|scope| {
        for tree in 0..7 {
            scope.spawn(move || check_tree(format!("tree{tree}")));
        }
    });
}

pub fn each_file_system_is_real_and_starts_empty() {
    for (filesystem, magic) in
        [(FileSystem::Tmpfs, "1021994"), (FileSystem::Ext4, "ef53"), (FileSystem::Vfat, "4d44")]
    {
        let runner = rig::runner_with(&VmOptions { filesystem, ..rig::options() });
        let file =
            StagedFile { path: "a/é".into(), content: b"text"[..].into(), executable: false };
        assert_eq!(printed(&runner, &Job { files: vec![file], ..job(&["cat", "a/é"]) }), "text");
        let outcome = runner.run(&job(&["filesystem"])).unwrap();
        assert_eq!((&outcome.stdout.bytes[..], outcome.files.len()), (magic.as_bytes(), 0));
    }
}

pub fn profiles_change_the_machine() {
    let runner = |name| {
        rig::runner_with(&VmOptions { profile: Profile::builtin()[name].clone(), ..rig::options() })
    };
    let scope = job(&["cat", "/proc/sys/kernel/yama/ptrace_scope"]);
    assert_eq!(printed(&runner("default"), &scope), "0\n");
    assert_eq!(printed(&runner("hardened"), &scope), "2\n");
    assert!(runner("root").run(&job(&["describe"])).unwrap().stderr.bytes.ends_with(b"|0|2"));
}
