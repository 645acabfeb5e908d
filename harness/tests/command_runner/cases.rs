//! Each case is a way for a job to lie, hang, escape or leave something behind.

use std::{fs, sync::Arc, time::Duration};

use harness::{
    digest,
    run::{Captured, Ending, LeftFile, Program, Runner, StagedFile, Tree, launch},
};
use rustix::process::{Pid, Signal, geteuid, kill_process_group};

use crate::rig::{self, Rig, Sleeper, printed, run};

type Case = (&'static str, fn(Rig));

macro_rules! cases {
    ($($case:ident),* $(,)?) => { &[$((stringify!($case), $case)),*] };
}

pub const EVERYWHERE: &[Case] = cases![
    follows_the_contract,
    tells_exits_from_signals,
    feeds_and_drains_more_than_a_pipe_holds,
    stops_a_flood,
    meets_the_deadline_of_a_job_that_escapes,
    does_not_wait_for_leaked_children,
    lists_the_files_left,
    refuses_to_read_a_huge_sparse_file,
    reports_what_cannot_start,
    reaches_an_emulator_in_a_private_folder,
    reaches_a_sysroot_in_a_private_folder,
    stops_a_fork_bomb,
    stops_a_memory_hog,
    leaves_nothing_when_the_harness_dies,
];
pub const ISOLATED: &[Case] = cases![
    keeps_a_job_from_the_host,
    shows_a_job_nothing_of_the_last,
    lets_a_wrapper_write_to_an_open_folder,
    hides_the_hosts_tools_from_an_emulated_guest,
];
pub const SHARED: &[Case] = cases![survives_a_job_that_kills_its_parent];

fn follows_the_contract(rig: Rig) {
    let script = r#"echo "$0" "$@" "$HOME" "$EXTRA" "${CARGO-none}"; umask; ulimit -n; ls -A
        [ "$(id -u)" != 0 ] && [ -p /dev/stdin ] && echo reopened >/dev/stderr"#;
    let outcome = run(&rig.native(), script, |job| {
        job.args = vec!["a  b".into(), "{sysroot}".into()];
        job.env.insert("EXTRA".into(), "é".into());
    });
    assert_eq!(
        printed(&outcome),
        "../bin/test a  b {sysroot} /nonexistent é none\n0022\n1024\nreopened\n"
    );
}

fn tells_exits_from_signals(rig: Rig) {
    assert_eq!(rig.run("exit 137").ending, Ending::Exit(137));
    assert_eq!(rig.run("exit 124").ending, Ending::Exit(124));
    assert_eq!(rig.run("kill -KILL $$").ending, Ending::Signal(9));
    assert_eq!(rig.run("kill -PIPE $$").ending, Ending::Signal(13));
    assert_eq!(rig.run("kill -USR1 $$").ending, Ending::Signal(10));
}

fn feeds_and_drains_more_than_a_pipe_holds(rig: Rig) {
    let bytes: Vec<u8> = (0..=u8::MAX).cycle().take(1 << 20).collect();
    let outcome = run(&rig.native(), "tee /dev/stderr", |job| job.stdin = bytes.clone());
    assert!(outcome.stdout.bytes == bytes && outcome.stderr.bytes == bytes);
    assert_eq!(run(&rig.native(), "true", |job| job.stdin = bytes).ending, Ending::Exit(0));
}

fn stops_a_flood(rig: Rig) {
    let flood = rig.run("yes >&2");
    assert_eq!(flood.ending, launch::printed_too_much("stderr"));
    assert!(flood.stderr.truncated && flood.stderr.bytes.len() == Captured::LIMIT);
    let exact = rig.run(&format!("head -c {} /dev/zero", Captured::LIMIT));
    assert!(exact.ending == Ending::Exit(0) && !exact.stdout.truncated);
}

fn meets_the_deadline_of_a_job_that_escapes(rig: Rig) {
    let sleeper = Sleeper::new();
    let script = format!("trap '' TERM; (setsid {0} &); kill -STOP $$", sleeper.0);
    let outcome = run(&rig.native(), &script, |job| job.timeout = Duration::from_millis(500));
    assert_eq!(outcome.ending, Ending::Timeout);
    assert!(!sleeper.is_running());
}

fn does_not_wait_for_leaked_children(rig: Rig) {
    let (runner, sleeper) = (rig.native(), Sleeper::new());
    let script =
        format!("mkfifo up; setsid sh -c 'echo >up; exec {}' & cat up; echo done", sleeper.0);
    let outcome = run(&runner, &script, |_| {});
    assert_eq!((printed(&outcome).as_str(), outcome.ending), ("\ndone\n", Ending::Exit(0)));
    assert!(!sleeper.is_running());
}

fn lists_the_files_left(rig: Rig) {
    let runner = rig.native();
    let script = "printf b >>d/in; mkfifo pipe; ln -s /etc link; chmod 0 d/in d .";
    let file = StagedFile { path: "d/in".into(), content: Arc::from(*b"a"), executable: false };
    let outcome = run(&runner, script, |job| job.files = vec![file]);
    let expected = [
        ("d", LeftFile::Directory { permissions: 0 }),
        ("d/in", LeftFile::Regular { permissions: 0, size: 2, sha256: digest::of_bytes("ab") }),
        ("link", LeftFile::Symlink { target: b"/etc".into() }),
        ("pipe", LeftFile::Fifo),
    ];
    assert_eq!(outcome.files, expected.map(|(name, file)| (name.into(), file)).into());
    assert_eq!(printed(&run(&runner, "ls -A; touch writable", |_| {})), "");
}

fn refuses_to_read_a_huge_sparse_file(rig: Rig) {
    assert_eq!(
        rig.run("dd if=/dev/null of=big bs=1048576 seek=100000").ending,
        launch::left_too_much()
    );
}

fn reports_what_cannot_start(rig: Rig) {
    let endings = [
        run(&rig.runner(&["/no/such/emulator", "{program}"]), "true", |_| {}),
        rig::run_file(
            &rig.native(),
            b"exit 0 # not a program, though a shell would run it",
            |_| {},
        ),
        run(&rig.native(), "true", |job| job.root = true),
        run(&rig.native(), "true", |job| job.args = vec!["\0".into()]),
    ];
    for outcome in endings {
        assert!(matches!(outcome.ending, Ending::NotStarted(_)), "{outcome:?}");
    }
}

fn reaches_an_emulator_in_a_private_folder(rig: Rig) {
    let (here, there) = (rig::folder(0o700), rig::folder(0o700));
    let (wrapper, data) = (here.path().join("wrapper"), there.path().join("closed/data"));
    rig::write(&wrapper, "#!/bin/sh\nexec \"$(dirname \"$0\")/emulator\" \"$@\"\n", 0o700);
    let emulator = format!("#!/bin/sh\ncat '{}' \"${{1#*=}}\"\nexec \"$2\"\n", data.display());
    rig::write(&here.path().join("emulator"), emulator, 0o700);
    rig::write(&data, "data\n", 0o600);
    rig::write(&there.path().join("settings"), "settings\n", 0o600);
    let option = format!("--settings={}/settings", there.path().display());
    let runner = rig.runner(&[wrapper.to_str().unwrap(), &option, "{program}"]);
    assert_eq!(printed(&run(&runner, "echo ran", |_| {})), "data\nsettings\nran\n");
}

/// A sysroot in a private folder, with a script at /usr/bin/tool.
fn sysroot(script: &str) -> (tempfile::TempDir, Arc<Tree>) {
    let folder = rig::folder(0o700);
    let path = folder.path().join("tree");
    rig::write(&path.join("usr/bin/tool"), script, 0o755);
    (folder, Arc::new(Tree { path, key: script.to_owned(), packages: Default::default() }))
}

fn reaches_a_sysroot_in_a_private_folder(rig: Rig) {
    let (_folder, tree) = sysroot(r#"echo "$0"; ls "$1/usr/bin""#);
    let mut job = rig::job(Program::InSysroot("/usr/bin/tool".into()));
    job.sysroot = Some(tree);
    let runner = rig.runner(&["/usr/bin/env", "sh", "{program}", "{sysroot}"]);
    assert_eq!(printed(&runner.run(&job).unwrap()), "../root/usr/bin/tool\ntool\n");
    assert_eq!(printed(&run(&runner, r#"echo "$1""#, |_| {})), "/\n");
}

fn stops_a_fork_bomb(rig: Rig) {
    let (runner, sleeper) = (rig.native(), Sleeper::new());
    let script = format!("{} & mkfifo never; while :; do : <never & done", sleeper.0);
    let outcome = run(&runner, &script, |_| {});
    // The shell gives up if the kernel's limit refuses a fork before the census has counted.
    assert!(matches!(outcome.ending, Ending::OverLimit(_) | Ending::Exit(1..)), "{outcome:?}");
    assert!(!sleeper.is_running());
    assert_eq!(printed(&run(&runner, "echo next | cat", |_| {})), "next\n");
}

fn stops_a_memory_hog(rig: Rig) {
    let outcome = rig.run("dd if=/dev/zero bs=2300M count=1 iflag=fullblock | sleep 300");
    assert_eq!(outcome.ending, Ending::OverLimit("more than 2 GiB of memory".into()));
}

fn leaves_nothing_when_the_harness_dies(rig: Rig) {
    for signal in [Signal::INT, Signal::KILL] {
        let (folder, sleeper) = (rig::folder(0o755), Sleeper::new());
        let mut harness =
            rig.host(&format!("touch file; setsid {} & wait", sleeper.0), folder.path());
        rig::wait_until("the job runs", || sleeper.is_running());
        let scratch_folders = || fs::read_dir(folder.path()).unwrap().count();
        assert_eq!(scratch_folders(), usize::from(rig == Rig::Shared));
        let group = Pid::from_child(&harness);
        // A suite started in the background ignores SIGINT, so SIGKILL follows in any case.
        kill_process_group(group, signal).and(kill_process_group(group, Signal::KILL)).unwrap();
        harness.wait().unwrap();
        rig::wait_until("all is gone", || !sleeper.is_running() && scratch_folders() == 0);
    }
}

fn keeps_a_job_from_the_host(rig: Rig) {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let open = tempfile::Builder::new().tempdir_in("/var/tmp").unwrap();
    fs::set_permissions(open.path(), rig::mode(0o777)).unwrap();
    let script = format!(
        "echo /proc/[0-9]*; pwd; id -u; uname -n; touch '{}/left' ../bin/left 2>/dev/null || echo read-only
        grep -c :{:04X} /proc/net/tcp; grep -q 127.0.0.1 /proc/net/fib_trie && echo loopback",
        open.path().display(),
        listener.local_addr().unwrap().port(),
    );
    assert_eq!(
        printed(&rig.run(&script)),
        "/proc/1 /proc/2\n/job/work\n65534\nguest\nread-only\n0\nloopback\n"
    );
    assert_eq!(fs::read_dir(open.path()).unwrap().count(), 0);
}

fn shows_a_job_nothing_of_the_last(rig: Rig) {
    let runner = rig.native();
    let look = "find /tmp /dev/shm /dev/mqueue -mindepth 1; tail -qn +2 /proc/sysvipc/*";
    for litter in ["touch /tmp/a", "touch /dev/shm/a", "touch /dev/mqueue/a", "ipcmk -Q >/dev/null"]
    {
        assert_ne!(printed(&run(&runner, &format!("{litter} 2>&-; {look}"), |_| {})), "");
        assert_eq!(printed(&run(&runner, look, |_| {})), "", "after {litter}");
    }
    assert_eq!(printed(&run(&runner, "echo $$", |_| {})), "2\n");
}

fn lets_a_wrapper_write_to_an_open_folder(rig: Rig) {
    let open = rig::folder(0o777);
    let log = open.path().join("log");
    run(&rig.runner(&["/bin/sh", "-c", &format!("echo ran >'{}'", log.display())]), "", |_| {});
    assert_eq!(fs::read_to_string(log).unwrap(), "ran\n");
}

fn hides_the_hosts_tools_from_an_emulated_guest(rig: Rig) {
    let (_folder, tree) = sysroot("");
    // `ls` stands for an emulator that lives among the tools, and shows what a guest would find.
    let runner = rig.runner(&["/bin/ls", "/usr/bin/", "/usr/sbin/"]);
    let outcome = run(&runner, "", |job| job.sysroot = Some(tree));
    assert_eq!(printed(&outcome), "/usr/bin/:\ntool\n\n/usr/sbin/:\n");
}

fn survives_a_job_that_kills_its_parent(rig: Rig) {
    let (runner, sleeper) = (rig.native(), Sleeper::new());
    let outcome = run(&runner, &format!("setsid {} & kill -KILL $PPID", sleeper.0), |_| {});
    match outcome.ending {
        Ending::Exit(1) => assert!(geteuid().is_root()),
        ending => assert!(matches!(ending, Ending::MachineLost { .. }), "{ending:?}"),
    }
    assert!(!sleeper.is_running());
    assert_eq!(printed(&run(&runner, "echo next", |_| {})), "next\n");
}
