//! Standard output.

use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::Result;

/// Writes to stdout. A reader that has left, such as `head`, changes no verdict.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Such as "1 test" or "2 tests".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Like `println!`, but a failure to print does not stop work that has side effects.
macro_rules! say {
    ($($message:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($message)*);
    }};
}

pub(crate) use say;
