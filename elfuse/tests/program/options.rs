//! The command line.

use harness::run::Ending;

use crate::rig::shell;

crate::cases![
    the_ending_is_the_guests,
    options_stop_at_the_program,
    the_environment_can_be_rebuilt,
    the_working_folder_changes_after_the_program_is_found,
    identity_survives_exec,
    the_timeout_counts_only_unbroken_running,
    the_trace_follows_fork_and_exec,
    scripts_run,
    bad_usage_is_explained,
];

fn the_ending_is_the_guests() {
    const SIGTRAP: u8 = 5;
    assert_eq!(shell("exec $elfuse $guest 42").ending, Ending::Exit(42));
    assert_eq!(shell("exec $elfuse $guest crash").ending, Ending::Signal(SIGTRAP));
}

fn options_stop_at_the_program() {
    shell("$elfuse --argv0 other -- $guest name --help").printed("other\n");
}

fn the_environment_can_be_rebuilt() {
    let options = "--clear-env --env A=1 --env KEPT --env ABSENT --env A=2=3";
    shell(&format!("KEPT=yes $elfuse {options} $guest environment")).printed("KEPT=yes\nA=2=3\n");
}

fn the_working_folder_changes_after_the_program_is_found() {
    shell("cp $guest here; $elfuse --workdir /dev here folder").printed("/dev\n");
    let script = "mkdir -p root/only; $elfuse --sysroot root --workdir /only $guest exec folder";
    shell(script).printed("/only\n");
}

fn identity_survives_exec() {
    shell("$elfuse --user 12:34 $guest ids exec ids").printed("12:34\n12:34\n");
    shell("$elfuse --fakeroot $guest exec ids").printed("0:0\n");
    shell("ELFUSE_FAKEROOT=1 $elfuse $guest ids").printed("0:0\n");
}

fn the_timeout_counts_only_unbroken_running() {
    shell("$elfuse -t 0.3 $guest exec fork spin").failed(124, "without making a system call");
    // However slow the host, it does not take this long between two calls.
    shell("$elfuse -t 60 $guest sleep signals").printed("blocked 0 ignored 0\n");
}

fn the_trace_follows_fork_and_exec() {
    let ran = shell("$elfuse --trace-file log --workdir / $guest fork exec name 2>&-; cat log");
    let fields = |line: &'_ str| line.splitn(3, ' ').map(String::from).collect::<Vec<_>>();
    let lines: Vec<_> = ran.stdout.lines().skip(1).map(fields).collect();
    let process_of = |start: &str| {
        let line = lines.iter().find(|line| line[2].starts_with(start));
        &line.unwrap_or_else(|| panic!("no {start} in {ran:?}"))[0]
    };
    let child = process_of("execve(\"/proc/self/exe\", ");
    assert_eq!(process_of("writev(1, "), child);
    assert_ne!(process_of("wait4(-1, "), child);
    assert!(shell("$elfuse -v $guest 7").stderr.ends_with(" exit_group(7) = ?\n"));
}

fn scripts_run() {
    shell("printf '#!%s folder\\n' $guest >s; chmod +x s; $elfuse --workdir / s").printed("/\n");
}

fn bad_usage_is_explained() {
    for (arguments, message) in [
        ("", "no program"),
        ("--frobnicate $guest", "--frobnicate"),
        ("--cpu z80 $guest", "unknown CPU"),
        ("--user root $guest", "UID:GID"),
        ("--user 5 --fakeroot $guest", "conflicts"),
        ("--timeout -1 $guest", "seconds"),
        ("--env =x $guest", "needs a name"),
        ("--sysroot absent $guest", "absent as the sysroot"),
        ("--workdir /absent $guest", "cannot work in"),
        ("--trace-file absent/log $guest", "cannot write absent/log"),
    ] {
        shell(&format!("$elfuse {arguments}")).failed(125, message);
    }
}
