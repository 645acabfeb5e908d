//! The command line.

use std::ffi::{CString, OsString};
use std::fs::File;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{self, PathBuf};
use std::time::Duration;

use elfuse_linux::{GdbOptions, Identity, Invocation, Settings, Trace, Translation};
use lexopt::prelude::*;
use lexopt::{Error, Parser};

pub const HELP: &str = "\
Runs a Linux AArch64 program as a process of this host.

Usage: elfuse [OPTIONS] PROGRAM [ARGS]...

Options:
      --sysroot DIR        Look up absolute paths in DIR first, then on the host
      --workdir DIR        Start in DIR, a path as the guest sees it
      --env NAME[=VALUE]   Set a variable, or keep the host's after --clear-env; repeatable
      --clear-env          Start with an empty environment
      --argv0 NAME         Give the program NAME as its first argument
      --user UID[:GID]     Show the guest this identity
      --fakeroot           Show the guest that it is root (also ELFUSE_FAKEROOT=1)
      --translator PATH    Run x86-64 programs with this AArch64 one (also ELFUSE_TRANSLATOR)
      --no-rosetta         Refuse x86-64 programs (also ELFUSE_NO_ROSETTA=1)
      --cpu NAME           auto (the default), interp or jit
  -t, --timeout SECONDS    Exit with 124 if a thread runs this long without a system call
  -v, --verbose            Trace system calls and signals to standard error
      --trace-file FILE    Trace them to FILE
      --gdb PORT           Let GDB connect to PORT on the loopback address; 0 picks a free one
      --gdb-stop-on-entry  Wait for GDB before the first instruction
      --list-syscalls      Print each system call's number, name, support and note
  -h, --help               Print this text
  -V, --version            Print the version

The exit status is the program's, or 125 if elfuse itself failed, 126 if the program cannot be
run, and 127 if it or its interpreter was not found.
";

pub enum Request {
    Help,
    Version,
    ListSystemCalls,
    Run(Box<Invocation>),
}

#[derive(Default)]
struct Options {
    sysroot: Option<PathBuf>,
    workdir: Option<OsString>,
    variables: Vec<OsString>,
    clear_environment: bool,
    argv0: Option<OsString>,
    user: Option<(u32, u32)>,
    fakeroot: bool,
    translator: Option<OsString>,
    no_rosetta: bool,
    trace_file: Option<PathBuf>,
    gdb_port: Option<u16>,
    stop_on_entry: bool,
    settings: Settings,
}

pub fn parse() -> Result<Request, Error> {
    let (mut parser, mut options) = (Parser::from_env(), Options::default());
    while let Some(argument) = parser.next()? {
        match argument {
            Long("sysroot") => options.sysroot = Some(parser.value()?.into()),
            Long("workdir") => options.workdir = Some(parser.value()?),
            Long("env") => options.variables.push(parser.value()?),
            Long("clear-env") => options.clear_environment = true,
            Long("argv0") => options.argv0 = Some(parser.value()?),
            Long("user") => options.user = Some(parser.value()?.parse_with(parse_user)?),
            Long("fakeroot") => options.fakeroot = true,
            Long("translator") => options.translator = Some(parser.value()?),
            Long("no-rosetta") => options.no_rosetta = true,
            Long("cpu") => options.settings.backend = parser.value()?.parse()?,
            Short('t') | Long("timeout") => {
                options.settings.timeout = parser.value()?.parse_with(parse_timeout)?;
            }
            Short('v') | Long("verbose") => options.settings.trace = Some(Trace::StandardError),
            Long("trace-file") => options.trace_file = Some(parser.value()?.into()),
            Long("gdb") => options.gdb_port = Some(parser.value()?.parse()?),
            Long("gdb-stop-on-entry") => options.stop_on_entry = true,
            Long("list-syscalls") => return Ok(Request::ListSystemCalls),
            Short('h') | Long("help") => return Ok(Request::Help),
            Short('V') | Long("version") => return Ok(Request::Version),
            Value(program) => {
                let invocation = options.into_invocation(program, parser.raw_args()?)?;
                return Ok(Request::Run(Box::new(invocation)));
            }
            _ => return Err(argument.unexpected()),
        }
    }
    Err("no program to run".into())
}

fn parse_user(text: &str) -> Result<(u32, u32), &'static str> {
    let (user, group) = text.split_once(':').unwrap_or((text, text));
    // All ones is how system calls say "no id".
    let id = |text: &str| text.parse().ok().filter(|&id| id != u32::MAX);
    id(user).zip(id(group)).ok_or("--user takes a number, or two as UID:GID")
}

fn parse_timeout(text: &str) -> Result<Option<Duration>, &'static str> {
    let timeout = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let timeout = timeout.ok_or("--timeout takes a number of seconds, or 0 for none")?;
    Ok((!timeout.is_zero()).then_some(timeout))
}

fn c_string(text: OsString) -> CString {
    CString::new(text.into_vec()).expect("a command line has no NUL")
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| value == "1")
}

fn variable_name(entry: &[u8]) -> &[u8] {
    entry.split(|&byte| byte == b'=').next().unwrap_or(entry)
}

impl Options {
    fn into_invocation(
        mut self,
        program: OsString,
        arguments: impl Iterator<Item = OsString>,
    ) -> Result<Invocation, Error> {
        let fakeroot = self.fakeroot || is_set("ELFUSE_FAKEROOT");
        if fakeroot && self.user.is_some_and(|(user, _)| user != 0) {
            return Err("--fakeroot conflicts with a --user other than 0".into());
        }
        if self.stop_on_entry && self.gdb_port.is_none() {
            return Err("--gdb-stop-on-entry needs --gdb PORT".into());
        }
        let environment = self.environment()?;
        self.settings.translation = self.translation()?;
        if let Some(file) = self.trace_file {
            let path = File::create(&file).and_then(|_| path::absolute(&file));
            let path = path.map_err(|error| format!("cannot write {}: {error}", file.display()))?;
            self.settings.trace = Some(Trace::File(path));
        }
        let first = self.argv0.unwrap_or_else(|| program.clone());
        Ok(Invocation {
            program: c_string(program),
            arguments: [first].into_iter().chain(arguments).map(c_string).collect(),
            environment,
            sysroot: self.sysroot,
            workdir: self.workdir.map(c_string),
            identity: Identity::new(self.user, fakeroot),
            settings: self.settings,
            gdb: self.gdb_port.map(|port| GdbOptions { port, stop_on_entry: self.stop_on_entry }),
        })
    }

    fn translation(&self) -> Result<Translation, Error> {
        if self.no_rosetta || is_set("ELFUSE_NO_ROSETTA") {
            return Ok(Translation::Refused);
        }
        let given = self.translator.clone().or_else(|| std::env::var_os("ELFUSE_TRANSLATOR"));
        let Some(path) = given.filter(|path| !path.is_empty()) else {
            return Ok(Translation::Absent);
        };
        let path = path::absolute(path).map_err(|error| format!("--translator: {error}"))?;
        Ok(Translation::Through(c_string(path.into())))
    }

    fn environment(&self) -> Result<Vec<CString>, Error> {
        let inherited = elfuse_host::process::environment();
        let mut environment = if self.clear_environment { Vec::new() } else { inherited.clone() };
        for variable in &self.variables {
            let name = variable_name(variable.as_bytes());
            if name.is_empty() {
                return Err(format!("--env needs a name, and {variable:?} has none").into());
            }
            let has_name = |entry: &CString| variable_name(entry.as_bytes()) == name;
            environment.retain(|entry| !has_name(entry));
            environment.extend(match name.len() == variable.len() {
                true => inherited.iter().find(|entry| has_name(entry)).cloned(),
                false => Some(c_string(variable.clone())),
            });
        }
        Ok(environment)
    }
}
