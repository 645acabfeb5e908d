//! Runs Linux AArch64 programs as a host process.

#![no_main]

mod options;

use std::fmt::Display;
use std::io::{self, Write};

use elfuse_linux::StartError;
use elfuse_linux::syscall::{self, Support};

use options::Request;

// As in env(1), the statuses that are elfuse's own lie where programs seldom go.
const OWN_FAILURE: i32 = 125;
const NOT_RUNNABLE: i32 = 126;
const NOT_FOUND: i32 = 127;

elfuse_host::entry_point!(run);

fn run() -> i32 {
    if let Some(error) = elfuse_linux::resume_after_exec() {
        return fail(OWN_FAILURE, error);
    }
    match options::parse() {
        Ok(Request::Help) => print(options::HELP),
        Ok(Request::Version) => print(concat!("elfuse ", env!("CARGO_PKG_VERSION"), "\n")),
        Ok(Request::ListSystemCalls) => print(&system_call_table()),
        Ok(Request::Run(invocation)) => match elfuse_linux::start(*invocation) {
            Err(error @ StartError::NotFound { .. }) => fail(NOT_FOUND, error),
            Err(error @ StartError::NotRunnable { .. }) => fail(NOT_RUNNABLE, error),
            Err(error) => fail(OWN_FAILURE, error),
        },
        Err(error) => fail(OWN_FAILURE, format!("{error}\nTry `elfuse --help`.")),
    }
}

fn print(text: &str) -> i32 {
    io::stdout().write_all(text.as_bytes()).map_or_else(|error| fail(OWN_FAILURE, error), |()| 0)
}

fn fail(status: i32, message: impl Display) -> i32 {
    // With standard error closed, the status is all that can be said.
    let _ = writeln!(io::stderr(), "elfuse: {message}");
    status
}

fn system_call_table() -> String {
    let lines = syscall::rows().map(|row| {
        let support = match row.support {
            Support::Full => "full",
            Support::Partial => "partial",
            Support::Absent => "absent",
        };
        format!("{}\t{}\t{support}\t{}\n", row.number, row.name, row.note)
    });
    lines.collect()
}
