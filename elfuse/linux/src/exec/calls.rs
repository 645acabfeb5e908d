//! `execve` and `execveat`.

use std::ffi::CString;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::Ordering;

use elfuse_abi::file::{AT_EMPTY_PATH, AT_SYMLINK_NOFOLLOW};
use elfuse_abi::process::RLIMIT_STACK;
use elfuse_abi::{Errno, Fd, PAGE_SIZE, SysResult};
use elfuse_host::process::{self as host, StringArray};
use elfuse_host::{Ptr, StrPtr, signal};

use super::find::file_name;
use super::load::path_of;
use super::{Command, Found, Handover, Image, find};
use crate::Task;

const MAX_STRING_SIZE: usize = 32 * PAGE_SIZE as usize;
/// A quarter of the stack limit may hold arguments and environment, within these bounds.
const LEAST_ROOM: u64 = 128 << 10;
const MOST_ROOM: u64 = 6 << 20;

/// The program and its interpreter, which must stay open until the host's `execve`.
type OpenFiles = [Option<File>; 2];

/// A host `execve`, ready to be made.
pub(crate) struct Launch {
    directory: Fd,
    path: CString,
    arguments: StringArray,
    environment: StringArray,
}

pub(crate) fn execve(
    task: &mut Task,
    path: StrPtr,
    argv: Ptr<StrPtr>,
    envp: Ptr<StrPtr>,
) -> SysResult {
    execveat(task, Fd::CWD, path, argv, envp, 0)
}

pub(crate) fn execveat(
    task: &mut Task,
    directory: Fd,
    path: StrPtr,
    argv: Ptr<StrPtr>,
    envp: Ptr<StrPtr>,
    flags: u32,
) -> SysResult {
    let stack_limit = host::limit(RLIMIT_STACK)?.soft;
    let room = (stack_limit / 4).clamp(LEAST_ROOM, MOST_ROOM) as usize;
    // Another thread would see the limits change.
    if task.process.living_threads.load(Ordering::Acquire) == 1 {
        // Most programs start well enough under the guest's own limits.
        let _ = task.set_aside.limits();
    }
    // After a vfork, nothing that is still allocated when the exec succeeds is ever freed.
    let refusal =
        match prepare(task, directory, path, flags, |path| read_command(path, argv, envp, room)) {
            Ok(_open_files) => task.launch(),
            Err(errno) => errno,
        };
    task.set_aside.restore().and(Err(refusal))
}

fn prepare(
    task: &mut Task,
    directory: Fd,
    path: StrPtr,
    flags: u32,
    read_command: impl FnOnce(CString) -> SysResult<Command>,
) -> SysResult<OpenFiles> {
    let path = path.read_path()?;
    Errno::ENOENT.when(path.is_empty() && flags & AT_EMPTY_PATH == 0)?;
    Errno::EINVAL.when(flags & !(AT_EMPTY_PATH | AT_SYMLINK_NOFOLLOW) != 0)?;
    let file = task.open_executable(directory, &path, flags)?;
    let is_direct = directory == Fd::CWD || path.as_bytes().starts_with(b"/");
    let is_descriptor = path.is_empty();
    let path = if is_direct { path } else { path_through(directory, &path) };
    let mut command = read_command(path)?;
    if is_descriptor {
        command.name = file_name(path_of(&file).as_os_str().as_bytes());
    }
    let path_survives = is_direct || !host::closes_on_exec(directory);
    let found = find(task, file, &mut command, path_survives).map_err(|refusal| refusal.errno)?;
    task.prepare_launch(found, command)
}

fn path_through(directory: Fd, path: &CString) -> CString {
    let mut whole = format!("/dev/fd/{}", directory.0).into_bytes();
    if !path.is_empty() {
        whole.push(b'/');
        whole.extend(path.as_bytes());
    }
    CString::new(whole).expect("neither part has a NUL")
}

fn read_pointers(array: Ptr<StrPtr>) -> SysResult<Vec<StrPtr>> {
    let mut pointers = Vec::new();
    while let Some(pointer) = array.at(pointers.len()).read_optional()?.filter(|p| !p.is_null()) {
        Errno::E2BIG.when(size_of_val(&pointers[..]) as u64 > MOST_ROOM)?;
        pointers.push(pointer);
    }
    Ok(pointers)
}

fn read_command(
    path: CString,
    argv: Ptr<StrPtr>,
    envp: Ptr<StrPtr>,
    mut room: usize,
) -> SysResult<Command> {
    let (argv, envp) = (read_pointers(argv)?, read_pointers(envp)?);
    let mut spend = |size| room.checked_sub(size).map(|left| room = left).ok_or(Errno::E2BIG);
    spend((argv.len().max(1) + envp.len()) * size_of::<StrPtr>() + path.count_bytes() + 1)?;
    let mut read = |pointer: &StrPtr| {
        let string = pointer.read(MAX_STRING_SIZE, Errno::E2BIG)?;
        spend(string.count_bytes() + 1).map(|()| string)
    };
    let environment = envp.iter().map(&mut read).collect::<SysResult<_>>()?;
    let mut arguments = argv.iter().map(&mut read).collect::<SysResult<Vec<_>>>()?;
    if arguments.is_empty() {
        arguments.push(CString::default());
    }
    Ok(Command::new(path, arguments, environment))
}

impl Task {
    pub(crate) fn prepare_launch(
        &mut self,
        found: Found,
        command: Command,
    ) -> SysResult<OpenFiles> {
        let (directory, path, environment, files) = match found {
            Found::Native(elf) => {
                // The host would run it free of the guest's filters.
                Errno::ENOEXEC.when(self.controls.seccomp.mode() != 0)?;
                self.set_aside.restore()?;
                let directory = Fd(elf.file.as_raw_fd());
                (directory, CString::default(), command.environment, [Some(elf.file), None])
            }
            Found::Guest(Image { program, interpreter }) => {
                let files = [Some(program.file), interpreter.map(|elf| elf.file)];
                files
                    .iter()
                    .flatten()
                    .try_for_each(|file| host::keep_across_exec(file).map(drop))?;

                (Fd::CWD, host::own_executable(), Handover::write(self, &files, &command), files)
            }
        };
        let (arguments, environment) =
            (command.arguments.into_iter().collect(), environment.into_iter().collect());
        self.launch = Some(Launch { directory, path, arguments, environment });
        Ok(files)
    }

    /// Returns only if the host refuses, or a signal has to be delivered first.
    pub(crate) fn launch(&mut self) -> Errno {
        let launch = self.launch.as_ref().expect("a launch has been prepared");
        let Launch { directory, path, arguments, environment } = launch;
        let prepared = self.process.actions.lock().prepare_exec();
        // The new program inherits the guest's true mask, fault signals and all.
        let result = prepared
            .and_then(|()| signal::set_mask(&self.signals.blocked))
            .and_then(|_| host::execveat(*directory, path, arguments, environment, AT_EMPTY_PATH));
        self.process.actions.lock().resume();
        self.signals.apply_mask();
        self.launch = None;
        result.expect_err("a successful exec does not return")
    }
}
