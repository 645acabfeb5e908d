//! Turns a mode into one that logs its guest's system calls, and collects the log.

use std::{
    fs::{self, Permissions},
    io::{Read, Seek},
    num::NonZero,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use flate2::read::GzDecoder;
use tempfile::{NamedTempFile, TempDir};

use super::Trace;
use crate::{
    config::{Mode, Provider, RunnerKind, TRACE_FILE, TraceFormat},
    digest,
    error::Absent,
    fixtures::{Build, Toolchain, tool},
    format::describe_ending,
    project::Project,
    run::{Ending, Job, Runner, vm::Wrapper},
};

const LAUNCHER: &str = include_str!("launcher.c");
const LAUNCHER_TOOLS: [&str; 2] = ["strace", "gzip"];
const LONGEST_LOG: u64 = 512 << 20;
/// How much longer than its test a traced job may take: under strace, and writing its own log.
const STRACE_SLOWDOWN: u32 = 60;
const LOGGING_SLOWDOWN: u32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Tracer {
    /// The mode to run jobs in.
    pub mode: Mode,
    /// Where the subject writes its log. Absent for real Linux, whose log is the launcher's output.
    file: Option<LogFile>,
}

struct LogFile {
    file: NamedTempFile,
    _folder: TempDir,
}

pub struct Log {
    pub text: String,
    format: TraceFormat,
}

impl Tracer {
    /// On real Linux the guest starts with `descriptors` more files open.
    pub fn new(project: &Project, mode: &Mode, descriptors: u8) -> Result<Self> {
        let mut traced = mode.clone();
        let file = match (&mut traced.runner, &mode.trace) {
            (RunnerKind::Command { command, .. }, Some(tracing)) => {
                let log = LogFile::new()?;
                let path = log.file.path().to_string_lossy();
                let words = tracing.args.0.iter().map(|word| word.replace(TRACE_FILE, &path));
                let at = command.iter().position(|word| word.contains("{program}")).unwrap_or(0);
                command.splice(at..at, words);
                Some(log)
            }
            (runner, _) if mode.is_real_linux() => {
                put_under_strace(runner, &build_launcher(project, mode)?, descriptors)?;
                None
            }
            _ => bail!(Absent {
                what: format!("{} has no trace", mode.name),
                remedy: "if its command can log system calls, say how in the mode's `trace`".into(),
            }),
        };
        Ok(Self { mode: traced, file })
    }

    fn adapt(&self, job: &Job, slowdown: u32) -> Job {
        let mut job = job.clone();
        job.timeout = job.timeout.saturating_mul(slowdown).min(LONGEST_WAIT);
        // A sysroot has no ld.so.cache, so under an emulator the loader would read the host's, and
        // every dynamic program would differ from its fourth call on.
        if job.sysroot.is_some() {
            let libraries = format!("/usr/lib/{}-linux-gnu", self.mode.arch);
            job.env.entry("LD_LIBRARY_PATH".to_owned()).or_insert(libraries);
        }
        job
    }

    /// `runner` is that of [`Self::mode`].
    pub fn trace(&self, runner: &dyn Runner, job: &Job) -> Result<Log> {
        let Some(LogFile { file, .. }) = &self.file else {
            let outcome = runner.run(&self.adapt(job, STRACE_SLOWDOWN))?;
            if outcome.ending != Ending::Exit(0) {
                let (name, ending) = (&self.mode.name, describe_ending(&outcome.ending));
                let said = String::from_utf8_lossy(&outcome.stderr.bytes);
                bail!("cannot trace the test on {name}: {ending} {}", said.trim());
            }
            let mut text = read_log(GzDecoder::new(&outcome.stdout.bytes[..]))?;
            // What comes before the program's start is the launcher's doing.
            let start = text.find(" execve(").and_then(|exec| text[..exec].rfind('\n'));
            text.drain(..start.unwrap_or(0));
            return Ok(Log { text, format: TraceFormat::Strace });
        };
        let mut file = file.as_file();
        file.set_len(0)?;
        let outcome = runner.run(&self.adapt(job, LOGGING_SLOWDOWN))?;
        file.rewind()?;
        let text = read_log(file)?;
        if text.is_empty() {
            let (name, ending) = (&self.mode.name, describe_ending(&outcome.ending));
            let said = String::from_utf8_lossy(&outcome.stderr.bytes);
            bail!("{name} logged no system call: {ending} {}", said.trim());
        }
        let format = self.mode.trace.as_ref().map(|tracing| tracing.format).unwrap_or_default();
        Ok(Log { text, format })
    }
}

impl Log {
    pub fn garbled_places(&self) -> usize {
        if self.format == TraceFormat::Qemu { self.read().garbled.len() } else { 0 }
    }

    pub fn read(&self) -> Trace<'_> {
        Trace::read(&self.text, self.format)
    }
}

impl LogFile {
    /// The job's user must be able to write it; other users cannot learn its name.
    fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("harness-trace-").tempdir()?;
        fs::set_permissions(folder.path(), Permissions::from_mode(0o711))?;
        let file = tempfile::Builder::new().rand_bytes(16).tempfile_in(folder.path())?;
        file.as_file().set_permissions(Permissions::from_mode(0o666))?;
        Ok(Self { file, _folder: folder })
    }
}

fn read_log(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    if source.take(LONGEST_LOG).read_to_end(&mut bytes)? as u64 == LONGEST_LOG {
        bail!("the trace is over the limit of {} MiB", LONGEST_LOG >> 20);
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn build_launcher(project: &Project, mode: &Mode) -> Result<PathBuf> {
    const NAME: &str = "trace-launcher.c";
    let write = |folder: &Path| Ok(fs::write(folder.join(NAME), LAUNCHER)?);
    let folder = project.cache.entry("trace-launcher", &digest::key([LAUNCHER]), write)?;
    Toolchain::new(&project.cache).build(&Build {
        source: folder.join(NAME),
        arch: mode.arch,
        libc: Default::default(),
        link: Default::default(),
        cflags: ["-Wall", "-Wextra", "-Werror"].map(str::to_owned).into(),
        include: Vec::new(),
    })
}

fn put_under_strace(runner: &mut RunnerKind, launcher: &Path, descriptors: u8) -> Result<()> {
    let command = |first: &Path| {
        let first = first.to_string_lossy().into_owned();
        vec![first, descriptors.to_string(), "{program}".to_owned(), "{args}".to_owned()]
    };
    if let RunnerKind::Vm(vm) = runner {
        // Tracer and program take turns, and two emulated CPUs spin while they wait for each other.
        vm.options.profile.cpus = NonZero::<u8>::MIN;
        vm.options.wrapper = Some(Wrapper {
            command: command(launcher.file_name().unwrap_or_default().as_ref()),
            packages: LAUNCHER_TOOLS.map(str::to_owned).into(),
            files: vec![launcher.to_owned()],
            ..Wrapper::default()
        });
        return Ok(());
    }
    for name in LAUNCHER_TOOLS {
        tool::find(name, &format!("run: apt install {name}"))?;
    }
    let (env, provider) = (Default::default(), Provider::default());
    *runner = RunnerKind::Command { command: command(launcher), env, provider };
    Ok(())
}
