//! `harness explain`, on planted faults and on real emulators.
//!
//! A fault is planted by making strace the subject, and having it tamper with one call.

#[expect(dead_code, reason = "the tests of the other commands use more of it")]
#[path = "../cli/rig.rs"]
mod rig;

use std::env::{self, consts::ARCH};

use libtest_mimic::{Arguments, Trial};
use rig::Rig;

const SUCCESS: i32 = 0;
const DIFFERS: i32 = 1;
const ABSENT: i32 = 77;

/// A name, what strace injects, and what the explanation must say.
const FAULTS: [(&str, &str, &[&str]); 12] = [
    (
        "an_error",
        "pwrite64:error=ENOSPC",
        &["pwrite64 gives another result, in task 1:", "= 5\n", "= -1 ENOSPC"],
    ),
    (
        "another_error",
        "mkdirat:error=EACCES",
        &["mkdirat gives another result", "= -1 EEXIST", "= -1 EACCES"],
    ),
    ("a_false_success", "mkdirat:retval=0", &["mkdirat gives another result", "0755) = 0"]),
    ("a_wrong_number", "lseek:retval=4", &["lseek gives another result", "SEEK_END) = 4"]),
    ("wrong_bytes", "pread64:poke_exit=@arg2=4a", &["pread64 gives other data", "\"Jello\""]),
    ("a_missing_call", "ftruncate:error=ENOSYS", &["ftruncate gives another result", "ENOSYS"]),
    ("in_a_thread", "fsync:error=EIO", &["fsync gives another result, in task 1.1:"]),
    ("in_a_child", "flock:error=EAGAIN", &["flock gives another result, in task 1.2:"]),
    ("after_an_exec", "symlinkat:error=EPERM", &["symlinkat gives another result, in task 1.2:"]),
    ("a_refused_thread", "clone:error=EAGAIN:when=1", &["clone gives another result", "EAGAIN"]),
    ("a_crash", "lseek:signal=SEGV", &["Linux  write(1, \"lseek.end=5", "subject  SIGSEGV"]),
    (
        "a_call_that_is_incidental_when_it_works",
        "getrandom:error=ENOSYS",
        &["getrandom gives another result"],
    ),
];

fn main() {
    let lacks = |tool: &'static str| {
        let is_required = env::var_os("HARNESS_REQUIRE").is_some();
        (which::which(tool).is_err() && !is_required).then(|| format!("needs {tool}"))
    };
    let trial = |name: &str, tool, case: Box<dyn FnOnce() + Send>| {
        let trial = Trial::test(name, || {
            case();
            Ok(())
        });
        trial.with_ignored_flag(lacks(tool).is_some()).with_kind(lacks(tool).unwrap_or_default())
    };
    let planted = FAULTS.map(|(name, fault, expected)| {
        trial(&format!("planted::{name}"), "strace", Box::new(move || finds(fault, expected)))
    });
    let others: [(&str, _, fn()); 6] = [
        ("a_faithful_subject_agrees", "strace", a_faithful_subject_agrees),
        ("a_wrong_sum_is_blamed_on_the_cpu", "strace", a_wrong_sum_is_blamed_on_the_cpu),
        ("each_divergence_gets_its_own_call", "strace", each_divergence_gets_its_own_call),
        ("a_subject_without_a_trace_says_so", "strace", a_subject_without_a_trace_says_so),
        ("qemu_user_against_the_vm", "qemu-system-aarch64", qemu_user_against_the_vm),
        ("elfuse_against_the_vm", "qemu-system-aarch64", elfuse_against_the_vm),
    ];
    let others = others.map(|(name, tool, case)| trial(name, tool, Box::new(case)));
    libtest_mimic::run(&Arguments::from_args(), planted.into_iter().chain(others).collect()).exit();
}

/// A project whose test `c/sample` runs under strace with these `options`.
fn project(options: &str) -> Rig {
    let rig = Rig::new();
    rig.write("corpus/c/corpus.toml", "sources = '*.c'");
    rig.write("corpus/c/sample.c", include_str!("sample.c"));
    let options: String = options.split_whitespace().map(|word| format!("'{word}', ")).collect();
    let matrix = format!(
        "all = ['subject']
        [mode.linux]
        runner = 'host'
        arch = '{ARCH}'
        [mode.subject]
        runner = 'command'
        arch = '{ARCH}'
        command = ['strace', '-f', '-s128', '-o/dev/null', {options} '{{program}}', '{{args}}']
        trace.args = ['-o', '{{trace}}']
        reference = 'linux'"
    );
    rig.write("corpus/matrix.toml", &matrix);
    rig
}

fn finds(fault: &str, expected: &[&str]) {
    let explained = project(&format!("--inject={fault}")).expect(DIFFERS, "explain c/sample");
    for part in expected {
        explained.says(part);
    }
}

fn a_faithful_subject_agrees() {
    let rig = project("");
    rig.expect(SUCCESS, "explain corpus/c/sample.c --keep kept").says("of 3 processes and threads");
    assert!(rig.read("kept/linux.trace").contains("symlinkat(\"data\""));
}

fn a_wrong_sum_is_blamed_on_the_cpu() {
    let explained = project("-EWRONG_SUM=1").expect(DIFFERS, "explain c/sample");
    explained.says("The traces agree until").says("cpu.sum=5").says("The cause lies in the CPU");
}

fn each_divergence_gets_its_own_call() {
    let rig = project("--inject=lseek:retval=4 --inject=flock:error=EAGAIN");
    rig.expect(DIFFERS, "explain c/sample/flock.in_child").says("flock gives another result");
    rig.expect(SUCCESS, "explain c/sample/fstat.size").says("The traces agree on the calls");

    let printed = rig.expect(DIFFERS, "matrix subject --explain");
    rig.expect(SUCCESS, "status");
    let [junit, page] =
        ["subject/junit.xml", "index.html"].map(|name| rig.read(&format!("reports/{name}")));
    let explanations = &rig.results().tests[0].explanations;
    for (check, call) in [("lseek.end", "lseek"), ("flock.in_child", "flock")] {
        let headline = format!("{call} gives another result");
        assert!(explanations[check].starts_with(&headline), "{explanations:?}");
        printed.says(&headline);
        assert!(junit.contains(&headline) && page.contains(&headline));
    }
}

fn a_subject_without_a_trace_says_so() {
    let rig = project("--inject=lseek:retval=4");
    let matrix = rig.read("corpus/matrix.toml");
    rig.write("corpus/matrix.toml", &matrix.replace("trace.args", "# "));
    rig.expect(ABSENT, "explain c/sample").says("subject has no trace");
    rig.expect(DIFFERS, "matrix subject --explain").says("subject has no trace");
    rig.write("corpus/matrix.toml", &matrix.replace("{trace}", "log"));
    rig.expect(2, "explain c/sample").says("matrix.toml:9").says("must hold \"{trace}\"");
}

fn qemu_user_against_the_vm() {
    let rig = project("");
    // With an argument the sample does not exec, which qemu-user leaves to the host.
    let explain = "explain --mode qemu-user-aarch64";
    rig.expect(SUCCESS, &format!("{explain} corpus/c/sample.c -- stay")).says("of 3 processes");
    rig.write("refused.c", "#include <sys/prctl.h>\nint main(void) { prctl(PR_GET_SECCOMP); }");
    let explained = rig.expect(DIFFERS, &format!("{explain} refused.c"));
    explained.says("Linux  prctl(PR_GET_SECCOMP) = 0").says("= -1 EINVAL");
}

fn elfuse_against_the_vm() {
    let rig = project("");
    let explain = |status, mode: &str| {
        let mut command = rig.command(&format!("explain --mode {mode} c/sample"));
        // As under `cargo test`, where the harness builds elfuse itself.
        rig::expect(status, command.env("CARGO_MANIFEST_DIR", env!("CARGO_MANIFEST_DIR")))
    };
    explain(SUCCESS, "elfuse-aarch64").says("of 3 processes and threads");
    let wrong = "
        [mode.wrong]
        runner = 'command'
        arch = 'aarch64'
        command = ['elfuse', '--env', 'WRONG_SUM=1', '{program}', '{args}']
        provider = { variable = 'ELFUSE', cargo = 'elfuse' }
        trace.args = ['--trace-file', '{trace}']
        reference = 'qemu-aarch64'";
    rig.write("corpus/matrix.toml", wrong);
    explain(DIFFERS, "wrong").says("cpu.sum=5").says("The cause lies in the CPU");
}
