//! How a process comes to run a guest: from the command line, or after a guest's exec.

use std::convert::Infallible;
use std::ffi::{CString, OsStr};
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;

use elfuse_abi::signal::Signal;
use elfuse_abi::{Errno, Fd};
use elfuse_cpu::Processor;
use elfuse_host::{process as host, signal};

use crate::exec::{Command, Found, Handover, Image, Refusal, find};
use crate::fs::path::{resolve_exec, set_sysroot};
use crate::{GdbOptions, Identity, Settings, Task, Translation, debug};

/// What the user asked to run.
pub struct Invocation {
    pub program: CString,
    pub arguments: Vec<CString>,
    pub environment: Vec<CString>,
    pub sysroot: Option<PathBuf>,
    /// A guest path.
    pub workdir: Option<CString>,
    pub identity: Identity,
    pub settings: Settings,
    pub gdb: Option<GdbOptions>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("{program}: {reason}")]
    NotFound { program: String, reason: String },
    #[error("{program}: {reason}")]
    NotRunnable { program: String, reason: String },
    #[error("cannot use {} as the sysroot: {cause}", path.display())]
    Sysroot { path: PathBuf, cause: io::Error },
    #[error("cannot work in {path:?}: {cause}")]
    Workdir { path: CString, cause: Errno },
    #[error("cannot listen for GDB on port {port}: {cause}")]
    Gdb { port: u16, cause: io::Error },
    #[error("cannot start the CPU: {0}")]
    Cpu(io::Error),
    #[error("the host refused to set up the process: {0}")]
    Host(Errno),
    #[error("the host has put elfuse among the guest's addresses; is vm.legacy_va_layout set?")]
    NoRoom,
    #[error("--gdb needs a stack limit; try `ulimit -s 1048576`")]
    NoRoomToDebug,
    #[error("the state handed over by execve is damaged")]
    Handover,
}

impl From<Errno> for StartError {
    fn from(errno: Errno) -> Self {
        Self::Host(errno)
    }
}

fn first_task(
    sysroot: Option<PathBuf>,
    settings: Settings,
    identity: Identity,
) -> Result<Task, StartError> {
    if let Some(path) = sysroot {
        set_sysroot(&path).map_err(|cause| StartError::Sysroot { path, cause })?;
    }
    let processor = Processor::new(settings.backend).map_err(StartError::Cpu)?;
    host::release_exit_hooks();
    Ok(Task::first(processor, settings, identity)?)
}

/// Runs a program. Returns only if it cannot be started.
pub fn start(invocation: Invocation) -> Result<Infallible, StartError> {
    let Invocation { program, arguments, environment, sysroot, workdir, identity, settings, gdb } =
        invocation;
    let mut task = first_task(sysroot, settings, identity)?;
    let refused = |Refusal { errno, reason }| {
        let program = program.to_string_lossy().into_owned();
        match errno {
            Errno::ENOENT | Errno::ENOTDIR => StartError::NotFound { program, reason },
            _ => StartError::NotRunnable { program, reason },
        }
    };
    let mut command = Command::new(program.clone(), arguments, environment);
    let image = find_image(&task, &mut command).map_err(refused)?;
    if gdb.is_some() && command.is_translated {
        return Err(refused(Refusal::malformed("built for x86-64, which --gdb cannot debug")));
    }
    if let Some(path) = workdir {
        let folder = resolve_exec(&task, Fd::CWD, &path, true);
        let entered = folder.and_then(|folder| {
            Ok(std::env::set_current_dir(OsStr::from_bytes(folder.path.as_bytes()))?)
        });
        entered.map_err(|cause| StartError::Workdir { path, cause })?;
    }
    if gdb.is_some() && host::overlaps_guest() {
        // Making room takes an exec, which the debugger's options do not survive.
        return Err(StartError::NoRoomToDebug);
    }
    let image = make_room(&mut task, image, &command)?;
    task.load(image, &command).map_err(refused)?;
    if let Some(options) = gdb {
        debug::listen(&task, options)
            .map_err(|cause| StartError::Gdb { port: options.port, cause })?;
    }
    run(task, command)
}

fn find_image(task: &Task, command: &mut Command) -> Result<Image, Refusal> {
    let file = task.open_executable(Fd::CWD, &command.path, 0)?;
    match find(task, file, command, true)? {
        Found::Native(_) => Err(Translation::lacking()),
        Found::Guest(image) => {
            image.program.check_is_whole()?;
            Ok(image)
        }
    }
}

/// If a guest's exec started this process, carries that on, and returns only on failure.
pub fn resume_after_exec() -> Option<StartError> {
    let Err(error) = resume(Handover::receive()?);
    Some(error)
}

fn resume(handover: Handover) -> Result<Infallible, StartError> {
    let (settings, identity) =
        handover.settings().zip(handover.identity()).ok_or(StartError::Handover)?;
    let mut task = first_task(handover.sysroot().map(Into::into), settings, identity)?;
    handover.restore(&mut task).ok_or(StartError::Handover)?;
    let arguments = std::env::args_os().filter_map(|text| CString::new(text.into_vec()).ok());
    let (image, command) =
        handover.image().zip(handover.command(arguments.collect())).ok_or(StartError::Handover)?;
    drop(handover);
    let image = make_room(&mut task, image, &command)?;
    if let Some(line) = task.traced_exec.take() {
        task.trace(format_args!("{line}"));
    }
    if task.load(image, &command).is_err() {
        // It is too late for the exec to fail, so this is what the kernel does.
        signal::die(Signal::SEGV);
    }
    run(task, command)
}

/// If the host has put the emulator among the guest's addresses, execs it once more with the cause
/// set aside.
fn make_room(task: &mut Task, image: Image, command: &Command) -> Result<Image, StartError> {
    if !host::overlaps_guest() {
        task.set_aside.restore()?;
        return Ok(image);
    }
    if task.set_aside.personality.is_some() {
        return Err(StartError::NoRoom);
    }
    task.set_aside.layout()?;
    let _open_files = task.prepare_launch(Found::Guest(image), command.clone())?;
    Err(task.launch().into())
}

fn run(mut task: Task, command: Command) -> Result<Infallible, StartError> {
    drop(command);
    Err(host::continue_on_new_stack(|| task.run_thread()).into())
}
