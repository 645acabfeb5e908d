//! From a path to the ELF files that are to run, through any scripts on the way.

use std::ffi::{CStr, CString};
use std::fs::File;
use std::os::unix::fs::FileExt;

use elfuse_abi::elf::{EM_X86_64, FileHeader, MAGIC};
use elfuse_abi::file::AT_SYMLINK_NOFOLLOW;
use elfuse_abi::{Errno, Fd};
use elfuse_host::process::{self as host, NATIVE_ELF_MACHINE};
use zerocopy::FromBytes;

use super::script::{self, HEAD_SIZE};
use super::{Elf, Refusal, Translation};
use crate::Task;
use crate::fs::path::resolve_exec;

/// How many scripts may stand between a path and a program.
const MAX_SCRIPTS: usize = 5;

#[derive(Clone)]
pub(crate) struct Command {
    /// The path as `AT_EXECFN` gives it, and as a script's interpreter is given it.
    pub path: CString,
    /// The name that the process takes.
    pub name: CString,
    pub arguments: Vec<CString>,
    pub environment: Vec<CString>,
    /// The arguments are a translator's, with the program's own `argv[0]` kept after its path.
    pub is_translated: bool,
}

impl Command {
    pub fn new(path: CString, arguments: Vec<CString>, environment: Vec<CString>) -> Self {
        Self {
            name: file_name(path.as_bytes()),
            path,
            arguments,
            environment,
            is_translated: false,
        }
    }
}

pub(super) fn file_name(path: &[u8]) -> CString {
    let name = path.rsplit(|&byte| byte == b'/').next().unwrap_or(path);
    CString::new(name).expect("a path has no NUL")
}

pub(crate) struct Image {
    pub program: Elf,
    pub interpreter: Option<Elf>,
}

pub(crate) enum Found {
    Guest(Image),
    /// One of the host's own dynamic programs, such as its `/bin/sh`.
    Native(Elf),
}

impl Task {
    /// `flags` are those of `execveat`.
    pub(crate) fn open_executable(
        &self,
        directory: Fd,
        path: &CStr,
        flags: u32,
    ) -> Result<File, Errno> {
        let found = resolve_exec(self, directory, path, flags & AT_SYMLINK_NOFOLLOW == 0)?;
        host::open_executable(found.dir, &found.path, flags)
    }
}

/// Follows `#!` lines from `file`, adding to the command's arguments as the kernel does.
/// `path_survives` says whether an interpreter will be able to open the command's path.
pub(crate) fn find(
    task: &Task,
    mut file: File,
    command: &mut Command,
    path_survives: bool,
) -> Result<Found, Refusal> {
    let mut path = command.path.clone();
    for depth in 0..=MAX_SCRIPTS {
        let mut head = [0; HEAD_SIZE];
        file.read_at(&mut head, 0).map_err(Errno::from)?;
        if !head.starts_with(b"#!") {
            let found = find_elf(task, file, &head, &path, command);
            Errno::ENOENT.when(command.is_translated && !path_survives)?;
            return if depth == 0 {
                found
            } else {
                found.map_err(|refusal| refusal.of_interpreter(&path))
            };
        }
        let shebang =
            script::parse(&head).ok_or(Refusal::malformed("its #! line names no interpreter"))?;
        Errno::ENOENT.when(!path_survives)?;
        let script = std::mem::replace(&mut path, shebang.interpreter);
        command.arguments.splice(
            ..1,
            [Some(path.clone()), shebang.argument, Some(script)].into_iter().flatten(),
        );
        file = open_interpreter(task, &path)?;
    }
    Err(Errno::ELOOP.into())
}

fn open_interpreter(task: &Task, path: &CStr) -> Result<File, Refusal> {
    // To the kernel an empty path is the working folder.
    let file =
        if path.is_empty() { Err(Errno::EACCES) } else { task.open_executable(Fd::CWD, path, 0) };
    file.map_err(|errno| Refusal::from(errno).of_interpreter(path))
}

fn find_elf(
    task: &Task,
    file: File,
    head: &[u8; HEAD_SIZE],
    path: &CStr,
    command: &mut Command,
) -> Result<Found, Refusal> {
    let (header, _) = FileHeader::read_from_prefix(head).expect("the head is longer than a header");
    let machine = header.ident.starts_with(&MAGIC).then_some(header.machine);
    let translation = &task.process.settings.translation;
    if machine.is_some()
        && machine == NATIVE_ELF_MACHINE
        && *translation == Translation::Absent
        && let Ok(native) = Elf::read_for(file.try_clone().map_err(Errno::from)?, header.machine)
        && native.interpreter().is_ok_and(|path| path.is_some())
    {
        return Ok(Found::Native(native));
    }
    let program = match machine {
        Some(EM_X86_64) => translation.apply(path.to_owned(), command)?,
        _ => Elf::read(file)?,
    };
    let Some(path) = program.interpreter()? else {
        return Ok(Found::Guest(Image { program, interpreter: None }));
    };
    let file = open_interpreter(task, &path)?;
    let has_header =
        file.metadata().is_ok_and(|about| about.len() >= size_of::<FileHeader>() as u64);
    let errno = if has_header { Errno::ELIBBAD } else { Errno::EIO };
    let interpreter =
        Elf::read(file).map_err(|refusal| Refusal { errno, ..refusal }.of_interpreter(&path))?;
    Ok(Found::Guest(Image { program, interpreter: Some(interpreter) }))
}
