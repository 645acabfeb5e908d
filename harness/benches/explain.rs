//! `cargo bench -p harness --bench explain`: how long two long traces take to read and compare.

use std::{fmt::Write, time::Instant};

use harness::{
    config::TraceFormat,
    explain::{Comparison, Trace},
};

/// A copy of one byte at a time, as strace and as elfuse log it. The last write returns `last`.
fn log(calls: usize, prefix: &str, buffer: &str, last: &str) -> String {
    let mut log = String::new();
    for round in 1..=calls / 2 {
        let written = if round == calls / 2 { last } else { "1" };
        writeln!(log, "{prefix} read(0, {buffer}, 1) = 1").unwrap();
        writeln!(log, "{prefix} write(1, {buffer}, 1) = {written}").unwrap();
    }
    log
}

fn main() {
    for calls in [100_000, 1_000_000] {
        let linux = log(calls, "128  ", r#""\0""#, "1");
        let subject = log(calls, "2 2", r#""\000""#, "-1 EIO");
        let started = Instant::now();
        let [linux, subject] = [&linux, &subject].map(|log| Trace::read(log, TraceFormat::Strace));
        let account = Comparison::new(&linux, &subject, "subject", &[]).account(None);
        assert!(account.text.contains("EIO"));
        println!("{calls:>9} calls on each side: {:.2?}", started.elapsed());
    }
}
