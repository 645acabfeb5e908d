//! The system call trace: `PID TID name(arguments) = result`, one write for each line.

use std::fmt::{Arguments, Write as _};
use std::fs::OpenOptions;
use std::io::Write as _;
use std::path::PathBuf;

use elfuse_abi::file::{IoVec, Stat};
use elfuse_abi::signal::SignalInfo;
use elfuse_abi::{Errno, Fd, PATH_MAX, SysResult};
use elfuse_host::{Addr, Ptr, StrPtr, process};

use crate::Task;
use crate::run::Call;
use crate::syscall::{self, Kind};

/// How much of a buffer is shown.
const SHOWN_BYTES: usize = 128;
/// How many buffers of one call are shown.
const SHOWN_BUFFERS: usize = 8;

/// Where the trace goes.
#[derive(Clone, Debug)]
pub enum Trace {
    /// Whatever the guest has as descriptor 2 at the time.
    StandardError,
    /// An absolute path. It is opened for each line, so that the guest finds no descriptor.
    File(PathBuf),
}

/// A buffer whose contents are shown, by its place among the arguments.
#[derive(Clone, Copy, PartialEq)]
enum Buffer {
    /// Its length is the next argument.
    Given(usize),
    /// Its length is the result.
    Filled(usize),
    /// An array of given buffers, whose number is the next argument.
    Gathered(usize),
    Status(usize),
    DescriptorPair(usize),
}

fn buffer_of(name: &str) -> Option<Buffer> {
    match name {
        "write" | "pwrite64" | "sendto" => Some(Buffer::Given(1)),
        "getcwd" => Some(Buffer::Filled(0)),
        "read" | "pread64" | "recvfrom" => Some(Buffer::Filled(1)),
        "readlinkat" => Some(Buffer::Filled(2)),
        "writev" | "pwritev" => Some(Buffer::Gathered(1)),
        "fstat" => Some(Buffer::Status(1)),
        "newfstatat" => Some(Buffer::Status(2)),
        "pipe2" => Some(Buffer::DescriptorPair(0)),
        "socketpair" => Some(Buffer::DescriptorPair(3)),
        _ => None,
    }
}

impl Buffer {
    /// Its place, and its contents as strace spells them.
    fn show(self, values: [u64; 6], result: SysResult) -> Option<(usize, String)> {
        Some(match (self, result) {
            (Self::Given(at), _) => (at, show_buffer(values[at], values[at + 1])?),
            (Self::Gathered(at), _) => (at, show_gathered(values[at], values[at + 1])?),
            (_, Err(_)) => return None,
            (Self::Filled(at), Ok(length)) => {
                (at, show_buffer(values[at], length.min(values[at + 1]))?)
            }
            (Self::Status(at), Ok(_)) => {
                let Stat { mode, size, .. } = Ptr::new(values[at]).read().ok()?;
                (at, format!("{{st_mode=0{mode:o}, st_size={size}, ...}}"))
            }
            (Self::DescriptorPair(at), Ok(_)) => {
                (at, format!("{:?}", Ptr::<[i32; 2]>::new(values[at]).read().ok()?))
            }
        })
    }
}

/// A C string literal, followed by `...` if `bytes` is only the start.
fn quote(bytes: &[u8], is_cut: bool) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        let _ = match byte {
            b'"' | b'\\' | b'\n' | b'\r' | b'\t' => write!(text, "{}", byte.escape_ascii()),
            b' '..=b'~' => text.write_char(byte.into()),
            _ => write!(text, "\\{byte:03o}"),
        };
    }
    text + if is_cut { "\"..." } else { "\"" }
}

fn show_buffer(address: u64, length: u64) -> Option<String> {
    let bytes = Addr::new(address).read_vec((length as usize).min(SHOWN_BYTES)).ok()?;
    Some(quote(&bytes, length > bytes.len() as u64))
}

fn show_gathered(address: u64, count: u64) -> Option<String> {
    let buffers = Ptr::<IoVec>::new(address).read_vec((count as usize).min(SHOWN_BUFFERS)).ok()?;
    let show = |IoVec { base, len }: IoVec| {
        let contents = show_buffer(base, len).unwrap_or_else(|| show(Kind::Pointer, base));
        format!("{{iov_base={contents}, iov_len={len}}}")
    };
    Some(format!("[{}]", buffers.into_iter().map(show).collect::<Vec<_>>().join(", ")))
}

fn show(kind: Kind, value: u64) -> String {
    match kind {
        Kind::Fd if Fd(value as i32) == Fd::CWD => "AT_FDCWD".into(),
        Kind::Int | Kind::Fd => (value as i32).to_string(),
        Kind::Long => value.cast_signed().to_string(),
        Kind::Size => value.to_string(),
        Kind::Flags => format!("{:#x}", value as u32),
        Kind::Pointer | Kind::String if value == 0 => "NULL".into(),
        Kind::String => match StrPtr::new(value).read_truncated(PATH_MAX) {
            Ok(text) => quote(&text, text.len() == PATH_MAX),
            Err(_) => show(Kind::Pointer, value),
        },
        Kind::LongFlags | Kind::Pointer => format!("{value:#x}"),
    }
}

fn show_result(name: &str, result: SysResult) -> String {
    match result {
        Ok(address) if matches!(name, "mmap" | "mremap" | "brk" | "shmat") => {
            format!("{address:#x}")
        }
        Ok(value) => value.cast_signed().to_string(),
        Err(Errno::ERESTART_AFTER_SIGNAL) => "? ERESTARTSYS".into(),
        Err(errno) => format!("-1 {errno:?}"),
    }
}

impl Task {
    pub(crate) fn dispatch_traced(&mut self, call: &Call) -> SysResult {
        if self.is_in_vdso_function() {
            return self.dispatch(call);
        }
        let (name, kinds) = match syscall::lookup(call.number) {
            Some(row) => (row.name.into(), row.arguments),
            None => (format!("syscall_{}", call.number), &[Kind::LongFlags; 6][..]),
        };
        let values = call.arguments;
        let mut shown: Vec<_> =
            kinds.iter().zip(values).map(|(&kind, value)| show(kind, value)).collect();
        if matches!(&*name, "exit" | "exit_group") {
            self.trace(format_args!("{name}({}) = ?", shown.join(", ")));
            drop((name, shown));
            return self.dispatch(call);
        }
        if matches!(&*name, "execve" | "execveat") {
            self.traced_exec = Some(format!("{name}({}) = 0", shown.join(", ")));
        }

        let thread = process::thread_id();
        let result = self.dispatch(call);
        if let Some((index, text)) = buffer_of(&name).and_then(|buffer| buffer.show(values, result))
        {
            shown[index] = text;
        }
        // A forked child comes back through here too, but it made no call.
        if thread == process::thread_id() {
            self.trace(format_args!(
                "{name}({}) = {}",
                shown.join(", "),
                show_result(&name, result)
            ));
        }
        result
    }

    pub(crate) fn trace_signal(&self, info: &SignalInfo) {
        self.trace(format_args!("--- {:?} {{si_code={}}} ---", info.signal(), info.code));
    }

    pub(crate) fn trace(&self, event: Arguments) {
        let Some(trace) = &self.process.settings.trace else { return };
        let line = format!("{} {} {event}\n", process::id(), process::thread_id());
        // The guest may have closed or used up what the trace needs; that must not stop it.
        match trace {
            Trace::StandardError => drop(process::write_standard_error(line.as_bytes())),
            Trace::File(path) => {
                let file = OpenOptions::new().append(true).open(path);
                drop(file.and_then(|mut file| file.write_all(line.as_bytes())));
            }
        }
    }
}
