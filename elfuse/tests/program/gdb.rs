//! `--gdb`, driven by the real `gdb-multiarch`.

use crate::rig::{Shell, build};

crate::cases![
    breakpoints_stop_translated_code,
    registers_and_memory_can_be_changed,
    watchpoints_see_reads_writes_and_atomics,
    no_thread_misses_a_breakpoint,
    signals_can_be_passed_or_withheld,
    a_fault_is_shown_before_it_kills,
    children_run_free,
    ctrl_c_stops_a_loop_and_a_sleep,
    a_running_guest_can_be_attached_and_left,
];

pub const PROGRAM: &str = "gdb-multiarch";

/// Debugs `debuggee.c` in a role. Gives what GDB printed, then what the guest did, then its status.
fn debug(options: &str, role: &str, commands: &[&str]) -> String {
    let commands: String = commands.iter().map(|command| format!(" -ex '{command}'")).collect();
    let script = format!(
        r#"mv file debuggee.c
        mkfifo errors
        $elfuse --gdb 0 {options} $guest {role} >output 2>errors &
        read -r announcement <errors
        {PROGRAM} -batch -nx -ex "target remote ${{announcement##* }}" {commands} $guest 2>&1
        wait $!
        status=$?
        cat output
        echo "status $status""#
    );
    let guest = build("debuggee.c", &["-g", "-O0", "-fno-sanitize=all"]);
    // A cached build names the checkout that made it, which may be gone, so GDB gets a copy.
    Shell::new(guest).run_with_file(&script, include_bytes!("debuggee.c")).stdout
}

#[track_caller]
fn shows_in_order(transcript: &str, expected: &[&str]) {
    expected.iter().fold(transcript, |rest, text| match rest.split_once(text) {
        Some((_, after)) => after,
        None => panic!("{text:?} is missing or out of place in:\n{transcript}"),
    });
}

#[track_caller]
fn check(role: &str, commands: &[&str], expected: &[&str]) {
    shows_in_order(&debug("--gdb-stop-on-entry", role, commands), expected);
}

fn breakpoints_stop_translated_code() {
    let commands = ["b landmark", "c", "p counter", "b twice", "c", "bt", "finish", "delete", "c"];
    let expected = ["= 60000", "twice (value=1)", "in count", "returned is $2 = 2", "status 0"];
    check("count", &commands, &expected);
}

fn registers_and_memory_can_be_changed() {
    let commands = [
        "b landmark",
        "c",
        "p twice(21)",
        "p halve(5)",
        "set $before = $pc",
        "stepi",
        "p $pc - $before",
        "p *(char *)0x7f0000000000",
        "set var counter = 0",
        "delete",
        "c",
    ];
    let expected = ["= 42", "= 2.5", "= 4", "Cannot access memory", "with code 01", "status 1"];
    check("count", &commands, &expected);
}

fn watchpoints_see_reads_writes_and_atomics() {
    let commands = ["watch counter", "c", "c", "delete", "rwatch limit", "c", "delete", "c"];
    let expected = ["New value = 5", "New value = 7", "Value = 30000", "halve(limit)", "status 0"];
    check("watch", &commands, &expected);
}

fn no_thread_misses_a_breakpoint() {
    let commands = ["b landmark", "c", "p $_inferior_thread_count", "ignore 1 99", "c", "info b"];
    check("threads", &commands, &["= 4", "already hit 60 times", "status 0"]);
}

fn signals_can_be_passed_or_withheld() {
    let expected = [
        "received signal SIGUSR1",
        "received signal SIGUSR1",
        "received signal SIGABRT",
        "in abort",
        "terminated with signal SIGABRT",
        "handled 10\nstatus 134",
    ];
    check("signals", &["c", "signal 0", "c", "bt", "c"], &expected);
}

fn a_fault_is_shown_before_it_kills() {
    let expected = ["received signal SIGSEGV", "in main", "terminated with signal", "status 139"];
    check("crash", &["c", "c"], &expected);
}

fn children_run_free() {
    let expected = ["already hit 1 time", "children 15 7, first free descriptor 3\nstatus 0"];
    check("children", &["b landmark", "c", "c", "info b"], &expected);
}

fn ctrl_c_stops_a_loop_and_a_sleep() {
    const CTRL_C: &str = "shell (until [ -s output ]; do sleep 0.1; done; kill -INT $PPID) &";

    for role in ["spin", "sleep"] {
        let commands = [CTRL_C, "c", "p twice(4)", "kill"];
        check(role, &commands, &["received signal SIGINT", "= 8", "status 137"]);
    }
}

fn a_running_guest_can_be_attached_and_left() {
    let transcript = debug("", "spin", &["b twice", "set var released = 1", "detach"]);
    shows_in_order(&transcript, &["detached", "idle\nstatus 3"]);
}
