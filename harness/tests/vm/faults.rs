//! Machines that die, and caches and harnesses that are damaged.

use std::{
    env, fs,
    io::{self, BufRead, BufReader},
    os::unix::fs::FileExt,
    process::{self, Command, Stdio},
    thread,
    time::Duration,
};

use harness::run::{
    Ending, Job, Outcome, Runner,
    vm::{Profile, VmOptions, VmRunner},
};
use rustix::process::{Pid, Signal, kill_process};

use crate::rig::{self, eventually, job, printed};

const VICTIM: &str = "VM_TEST_VICTIM";

/// Checks that the job was blamed and that the next one runs.
fn loss(runner: &VmRunner, outcome: &Outcome) -> (String, String) {
    let Ending::MachineLost { cause, console } = &outcome.ending else { panic!("{outcome:?}") };
    printed(runner, &job(&["exit", "0"]));
    (cause.clone(), console.clone())
}

pub fn a_panic_is_blamed_on_its_job() {
    let runner = rig::runner();
    let outcome = runner.run(&Job { root: true, ..job(&["panic"]) }).unwrap();
    let (cause, console) = loss(&runner, &outcome);
    assert_eq!(cause, "the kernel panicked: sysrq triggered crash");
    assert!(console.contains("Call trace"), "{console}");
    assert_eq!(outcome.stdout.bytes, b"last words");
}

pub fn a_hang_is_blamed_on_its_job() {
    let runner = rig::runner();
    let outcome = runner.run(&Job { root: true, ..job(&["halt"]) }).unwrap();
    let (cause, console) = loss(&runner, &outcome);
    assert!(
        cause.starts_with("the VM hung") && console.contains("System halted"),
        "{cause} {console}"
    );
}

pub fn a_failed_boot_shows_the_console() {
    let refusal = |profile| {
        rig::refusal(&rig::cache(), &rig::debian(), &VmOptions { profile, ..rig::options() })
    };
    let no_init = refusal(Profile { cmdline: vec!["rdinit=/none".into()], ..Profile::default() });
    assert!(no_init.starts_with("the VM did not boot: the kernel panicked: VFS"), "{no_init}");
    let sysctls = [("no.such".into(), "1".into())].into();
    let no_sysctl = refusal(Profile { sysctls, ..Profile::default() });
    assert!(no_sysctl.contains("/proc/sys/no/such"), "{no_sysctl}");
}

/// The live processes, as (id, parent, group, command line).
fn processes() -> Vec<(u32, u32, u32, String)> {
    let listing = duct::cmd!("ps", "-Aww", "-o", "pid=,ppid=,pgid=,state=,args=")
        .stdout_capture()
        .run()
        .unwrap();
    let parse = |line: &str| {
        let mut words = line.split_whitespace();
        let mut number = || words.next()?.parse().ok();
        let (id, parent, group) = (number()?, number()?, number()?);
        (!words.next()?.starts_with('Z')).then(|| (id, parent, group, line.to_owned()))
    };
    String::from_utf8_lossy(&listing.stdout).lines().filter_map(parse).collect()
}

fn child_of(parent: u32, with_argument: &str) -> Option<u32> {
    let is_it =
        |process: &(_, _, _, String)| process.1 == parent && process.3.contains(with_argument);
    processes().into_iter().find(is_it).map(|process| process.0)
}

pub fn a_killed_qemu_is_replaced() {
    const MARK: &str = "killed_in_mid_job";
    let profile = Profile { cmdline: vec![format!("{MARK}=1")], ..Profile::default() };
    let runner = rig::runner_with(&VmOptions { profile, ..rig::options() });
    // The machine is set up by the first job, and dies under the second.
    printed(&runner, &job(&["exit", "0"]));
    let endless = job(&["exhaust", "time"]);
    let outcome = thread::scope(|scope| {
        let running = scope.spawn(|| runner.run(&endless).unwrap());
        // A machine that dies before its job starts is replaced unseen, hence the loop.
        loop {
            thread::sleep(Duration::from_secs(1));
            if running.is_finished() {
                return running.join().unwrap();
            }
            if let Some(qemu) = child_of(process::id(), MARK) {
                kill_process(Pid::from_raw(qemu as i32).unwrap(), Signal::KILL).unwrap();
            }
        }
    });
    assert_eq!(loss(&runner, &outcome).0, "the VM stopped");
}

/// Becomes a harness with a running machine, in the process that the next case starts.
pub fn be_the_victim_if_asked() {
    if env::var_os(VICTIM).is_some() {
        let _runner = rig::runner();
        println!("running");
        io::stdin().read_line(&mut String::new()).unwrap();
        process::exit(1);
    }
}

pub fn nothing_outlives_a_killed_harness() {
    let mut victim = Command::new(env::current_exe().unwrap());
    let mut victim =
        victim.env(VICTIM, "1").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(victim.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let group = child_of(victim.id(), "qemu-system").expect("a running QEMU");
    victim.kill().unwrap();
    victim.wait().unwrap();
    eventually(|| processes().iter().all(|process| process.2 != group).then_some(()));
}

pub fn a_damaged_snapshot_is_made_again() {
    let (_folder, cache) = rig::scratch_cache();
    let start = || VmRunner::new(&cache, &rig::debian(), &rig::options()).unwrap();
    start();
    let snapshots = fs::read_dir(cache.path().join("snapshots")).unwrap();
    let state = snapshots
        .map(|entry| entry.unwrap().path().join("state"))
        .find(|path| path.exists())
        .unwrap();
    // QEMU itself would not notice: this is in the middle of the guest's memory.
    const DAMAGE: &[u8] = b"damage in a page";
    let middle = state.metadata().unwrap().len() / 2;
    fs::File::options().write(true).open(&state).unwrap().write_all_at(DAMAGE, middle).unwrap();

    printed(&start(), &job(&["exit", "0"]));
    assert!(!fs::read(state).unwrap()[middle as usize..].starts_with(DAMAGE));
}
