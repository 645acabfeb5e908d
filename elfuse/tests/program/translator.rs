//! When an x86-64 program is handed to a translator, and when it is refused.

use crate::rig::{self, Ran, Shell};

crate::cases![refusals, a_translator_is_started_as_binfmt_misc_starts_it];

/// The guest is a translator that prints how it was started, and `file` is an x86-64 program.
fn run(script: &str) -> Ran {
    let mut program = std::fs::read(rig::guest()).unwrap();
    const MACHINE: usize = 18;
    const EM_X86_64: u8 = 62;
    program[MACHINE] = EM_X86_64;
    Shell::new(rig::build("translator.c", &[])).run_with_file(script, &program)
}

fn refusals() {
    for (script, message) in [
        ("$elfuse ./file", "needs a translator: give --translator"),
        ("$elfuse --translator absent ./file", "qemu-user:arm64"),
        ("$elfuse --translator file ./file", "is no translator (built for x86-64"),
        ("$elfuse --translator $guest --no-rosetta ./file", "--no-rosetta"),
        ("ELFUSE_NO_ROSETTA=1 $elfuse --translator $guest ./file", "ELFUSE_NO_ROSETTA"),
        ("$elfuse --translator $guest --gdb 0 ./file", "--gdb"),
    ] {
        run(script).failed(126, message);
    }
    run("$elfuse --no-rosetta $guest ./file").failed(1, "Exec format error");
}

fn a_translator_is_started_as_binfmt_misc_starts_it() {
    run("$elfuse --translator $guest --argv0 name ./file one").printed("./file name one\n");
    run("ELFUSE_TRANSLATOR=$guest $elfuse $guest ./file two").printed("./file ./file two\n");
    run("echo '#!./file' > script; chmod +x script; $elfuse --translator $guest ./script")
        .printed("./file ./file ./script\n");
}
