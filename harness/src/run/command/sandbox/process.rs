//! Starts processes, and sets the state that they inherit.

#![expect(unsafe_code, reason = "fork, exec and signal dispositions have no safe interface")]

use std::{
    collections::BTreeMap,
    ffi::{CString, c_char, c_int},
    fs,
    io::{self, PipeReader, PipeWriter},
    mem::MaybeUninit,
    os::{
        fd::AsFd,
        unix::{fs::fchown, process::CommandExt},
    },
    path::PathBuf,
    process::Command,
    ptr,
};

use anyhow::{Context, Result};
use rustix::process::{self, Pid, Rlimit, geteuid, getrlimit, setrlimit, setsid};

use crate::run::launch::{self, Limit, Resource};

/// A user and a group.
pub type Owner = (u32, u32);

/// Undoes what the harness's own parent may have left: open files and ignored signals.
/// All signals end up blocked.
pub fn forget_inheritance() {
    let names = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<c_int> =
        names.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    for descriptor in open.into_iter().filter(|&descriptor| descriptor > libc::STDERR_FILENO) {
        // SAFETY: this runs first in `main`, so nothing owns these descriptors.
        unsafe { libc::close(descriptor) };
    }
    set_signal_mask(libc::SIG_SETMASK, true);
    reset_signal_actions();
}

#[cfg(target_os = "linux")]
fn reset_signal_actions() {
    const MASK_BYTES: usize = 8;
    let default_action = [0_u64; 4];
    for signal in 1..=libc::SIGRTMAX() {
        // glibc's own wrapper refuses the two signals that its `posix_spawn` leaves ignored.
        // SAFETY: the kernel reads a `struct sigaction`, which is no larger and all zero for SIG_DFL.
        unsafe {
            libc::syscall(libc::SYS_rt_sigaction, signal, &default_action, 0_usize, MASK_BYTES)
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn reset_signal_actions() {
    for signal in 1..=libc::SIGUSR2 {
        // SAFETY: no handler is installed.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
}

/// Applies `how` with every signal, or else with SIGCHLD alone.
fn set_signal_mask(how: c_int, every: bool) {
    let mut set = MaybeUninit::uninit();
    // SAFETY: the set is initialised before it is read.
    unsafe {
        if every {
            libc::sigfillset(set.as_mut_ptr());
        } else {
            libc::sigemptyset(set.as_mut_ptr());
            libc::sigaddset(set.as_mut_ptr(), libc::SIGCHLD);
        }
        libc::sigprocmask(how, set.as_ptr(), ptr::null_mut());
    }
}

pub fn unblock_child_signal() {
    set_signal_mask(libc::SIG_UNBLOCK, false);
}

/// Returns the child's id in the parent, and `None` in the child.
pub fn fork() -> io::Result<Option<Pid>> {
    // SAFETY: a sandbox has one thread, so the child may go on as usual.
    check(unsafe { libc::fork() }).map(Pid::from_raw)
}

pub fn check<T: Copy + Into<i64>>(result: T) -> io::Result<T> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// A job's first process, with our ends of its pipes.
pub struct Started {
    pub leader: Pid,
    pub stdin: PipeWriter,
    pub stdout: PipeReader,
    pub stderr: PipeReader,
}

/// Starts processes under the launch contract.
pub struct Launcher {
    folder: PathBuf,
    limits: Vec<(process::Resource, Rlimit)>,
    user: Option<Owner>,
}

impl Launcher {
    pub fn new(folder: PathBuf, outside_tasks: u64) -> Self {
        let limits = launch::LIMITS.iter().filter_map(|limit| host_limit(limit, outside_tasks));
        let user = geteuid().is_root().then_some((launch::USER, launch::GROUP));
        Self { folder, limits: limits.collect(), user }
    }

    /// Whom jobs run as, if that is someone else.
    pub fn user(&self) -> Option<Owner> {
        self.user
    }

    pub fn start(&self, arguments: &[String], env: &BTreeMap<String, String>) -> Result<Started> {
        let program = arguments.first().context("the command is empty")?;
        let arguments = StringArray::new(arguments.iter().cloned())?;
        let env = StringArray::new(env.iter().map(|(name, value)| format!("{name}={value}")))?;
        let (input, stdin) = io::pipe()?;
        let (stdout, output) = io::pipe()?;
        let (stderr, errors) = io::pipe()?;

        let mut command = Command::new(program);
        if let Some((user, group)) = self.user {
            // Otherwise the job could not open /dev/stdout.
            for pipe in [input.as_fd(), output.as_fd(), errors.as_fd()] {
                fchown(pipe, Some(user), Some(group))?;
            }
            command.uid(user).gid(group);
        }
        command.stdin(input).stdout(output).stderr(errors).current_dir(&self.folder);
        let limits = self.limits.clone();
        let enter = move || {
            setsid()?;
            for &(resource, limit) in &limits {
                setrlimit(resource, limit)?;
            }
            set_signal_mask(libc::SIG_UNBLOCK, true);
            // `Command` itself would hand a program of another architecture to the shell.
            Err(arguments.execute(&env))
        };
        // SAFETY: the closure only makes system calls.
        let child = unsafe { command.pre_exec(enter) }.spawn();
        let child = child.with_context(|| format!("cannot start {program}"))?;
        Ok(Started { leader: Pid::from_child(&child), stdin, stdout, stderr })
    }
}

/// The contract's limit, as far as this host has it and allows it.
fn host_limit(limit: &Limit, outside_tasks: u64) -> Option<(process::Resource, Rlimit)> {
    use process::Resource as Host;
    let resource = match limit.resource {
        Resource::CpuTime => Host::Cpu,
        Resource::FileSize => Host::Fsize,
        Resource::Data => Host::Data,
        Resource::Stack => Host::Stack,
        Resource::Core => Host::Core,
        Resource::Tasks => Host::Nproc,
        Resource::OpenFiles => Host::Nofile,
        Resource::LockedMemory => Host::Memlock,
        Resource::AddressSpace => Host::As,
        #[cfg(target_os = "linux")]
        Resource::PendingSignals => Host::Sigpending,
        #[cfg(target_os = "linux")]
        Resource::MessageQueueBytes => Host::Msgqueue,
        #[cfg(target_os = "linux")]
        Resource::Nice => Host::Nice,
        #[cfg(target_os = "linux")]
        Resource::RealTimePriority => Host::Rtprio,
        #[cfg(not(target_os = "linux"))]
        _ => return None,
    };
    let extra = if resource == Host::Nproc { outside_tasks } else { 0 };
    let ceiling = getrlimit(resource).maximum.unwrap_or(launch::UNLIMITED);
    let allowed =
        |value: u64| Some((value + extra).min(ceiling)).filter(|&value| value != launch::UNLIMITED);
    Some((resource, Rlimit { current: allowed(limit.soft), maximum: allowed(limit.hard) }))
}

/// C strings, and the null-terminated array of their addresses.
struct StringArray {
    _strings: Vec<CString>,
    addresses: Vec<usize>,
}

impl StringArray {
    fn new(texts: impl Iterator<Item = String>) -> Result<Self> {
        let strings = texts.map(CString::new).collect::<Result<Vec<_>, _>>()?;
        let addresses = strings.iter().map(|string| string.as_ptr() as usize).chain([0]).collect();
        Ok(Self { _strings: strings, addresses })
    }

    /// Runs the first string with all of them as arguments. Returns only if that fails.
    fn execute(&self, env: &Self) -> io::Error {
        let program = self.addresses[0] as *const c_char;
        // SAFETY: both arrays end with null, and their strings live as long as they do.
        unsafe {
            libc::execve(program, self.addresses.as_ptr().cast(), env.addresses.as_ptr().cast())
        };
        io::Error::last_os_error()
    }
}
