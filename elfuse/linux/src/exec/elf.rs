//! Reads an ELF file's headers, accepting what the kernel accepts.

use std::ffi::{CStr, CString};
use std::fs::File;
use std::os::unix::fs::FileExt;

use elfuse_abi::elf::*;
use elfuse_abi::{Errno, PAGE_SIZE, PATH_MAX};
use zerocopy::{FromZeros, IntoBytes};

/// Why a file cannot be run: what `execve` returns, and what a person is told.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub(crate) struct Refusal {
    pub errno: Errno,
    pub reason: String,
}

impl Refusal {
    pub fn new(errno: Errno, reason: impl Into<String>) -> Self {
        Self { errno, reason: reason.into() }
    }

    pub fn malformed(reason: impl Into<String>) -> Self {
        Self::new(Errno::ENOEXEC, reason)
    }

    pub fn foreign(machine: u16) -> Self {
        Self::malformed(format!("built for {}, not AArch64", machine_name(machine)))
    }

    /// The same refusal, said of the interpreter at `path`.
    pub fn of_interpreter(self, path: &CStr) -> Self {
        Self::new(self.errno, format!("its interpreter {path:?}: {self}"))
    }
}

impl From<Errno> for Refusal {
    fn from(errno: Errno) -> Self {
        Self::new(errno, errno.to_string())
    }
}

pub(crate) struct Elf {
    pub file: File,
    pub header: FileHeader,
    pub segments: Vec<Segment>,
}

fn machine_name(machine: u16) -> String {
    match machine {
        EM_386 => "32-bit x86".into(),
        EM_ARM => "32-bit Arm".into(),
        EM_X86_64 => "x86-64".into(),
        EM_RISCV => "RISC-V".into(),
        other => format!("machine type {other}"),
    }
}

impl Elf {
    /// Reads a program for AArch64.
    pub fn read(file: File) -> Result<Self, Refusal> {
        Self::read_for(file, EM_AARCH64)
    }

    pub fn read_for(file: File, machine: u16) -> Result<Self, Refusal> {
        let mut header = FileHeader::new_zeroed();
        let length = file.read_at(header.as_mut_bytes(), 0).map_err(Errno::from)?;
        if !header.ident.starts_with(&MAGIC) {
            return Err(Refusal::malformed("not an ELF program or a #! script"));
        }
        if length < size_of::<FileHeader>() {
            return Err(Refusal::malformed("truncated: the ELF header is incomplete"));
        }
        if header.machine != machine {
            return Err(Refusal::foreign(header.machine));
        }
        if !matches!(header.kind, ET_EXEC | ET_DYN) {
            return Err(Refusal::malformed(format!(
                "an ELF file of type {}, not a program",
                header.kind
            )));
        }
        let table_size = usize::from(header.segment_count) * size_of::<Segment>();
        if usize::from(header.segment_size) != size_of::<Segment>()
            || !(1..=PAGE_SIZE as usize).contains(&table_size)
        {
            return Err(Refusal::malformed(
                "malformed: the program headers have an impossible size",
            ));
        }
        let mut segments = vec![Segment::new_zeroed(); header.segment_count.into()];
        file.read_exact_at(segments.as_mut_bytes(), header.segments_offset)
            .map_err(|_| Refusal::malformed("truncated: the program headers lie past the end"))?;
        Ok(Self { file, header, segments })
    }

    pub fn segments_of(&self, kind: u32) -> impl Iterator<Item = &Segment> + Clone {
        self.segments.iter().filter(move |segment| segment.kind == kind)
    }

    pub fn interpreter(&self) -> Result<Option<CString>, Refusal> {
        let Some(segment) = self.segments_of(PT_INTERP).next() else { return Ok(None) };
        let malformed = || Refusal::malformed("malformed: PT_INTERP does not hold a path");
        if !(2..=PATH_MAX as u64).contains(&segment.file_size) {
            return Err(malformed());
        }
        let mut bytes = vec![0; segment.file_size as usize];
        self.file.read_exact_at(&mut bytes, segment.offset).map_err(|error| {
            Refusal::new(error.into(), "truncated: the interpreter's path lies past the end")
        })?;
        match CStr::from_bytes_until_nul(&bytes) {
            Ok(path) if bytes.ends_with(&[0]) => Ok(Some(path.to_owned())),
            _ => Err(malformed()),
        }
    }

    /// The kernel would start such a file and let it crash; a person is better told.
    pub fn check_is_whole(&self) -> Result<(), Refusal> {
        let length = self.file.metadata().map_err(Errno::from)?.len();
        let ends = self.segments_of(PT_LOAD).filter(|segment| segment.file_size != 0);
        match ends.map(|segment| segment.offset.saturating_add(segment.file_size)).max() {
            Some(end) if end <= length => Ok(()),
            Some(end) => Err(Refusal::malformed(format!(
                "truncated: its segments need {end} bytes and it has {length}"
            ))),
            None => Err(Refusal::malformed("malformed: there is nothing to load")),
        }
    }
}
