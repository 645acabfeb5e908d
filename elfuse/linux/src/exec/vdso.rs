//! The vDSO: a one-page shared library that the kernel gives every process.
//!
//! Its functions just make their system calls, which cost the emulator little.

use std::ops::Range;

use elfuse_abi::elf::*;
use elfuse_abi::memory::{MAP_ANONYMOUS, MAP_PRIVATE, PROT_EXEC, PROT_READ, PROT_WRITE};
use elfuse_abi::{Fd, PAGE_SIZE, SysResult};
use elfuse_host::Addr;
use elfuse_host::mapping::{self, Span};
use zerocopy::{Immutable, IntoBytes};

use crate::memory::{AddressSpace, Attributes, Placement};

/// Each function's name and system call. The way back from a signal handler comes last.
const FUNCTIONS: [(&str, u32); 4] = [
    ("__kernel_clock_gettime", 113),
    ("__kernel_clock_getres", 114),
    ("__kernel_gettimeofday", 169),
    ("__kernel_rt_sigreturn", 139),
];
const LIBRARY: &str = "linux-vdso.so.1";
const VERSION: &str = "LINUX_2.6.39";

const CODE_OFFSET: u64 = 0x800;
const FUNCTION_SIZE: u64 = 16;
const SIGNAL_RETURN_OFFSET: u64 = CODE_OFFSET + (FUNCTIONS.len() as u64 - 1) * FUNCTION_SIZE;

#[derive(Clone, Copy, Default)]
pub(crate) struct Vdso {
    base: u64,
}

impl Vdso {
    pub(super) fn map(space: &mut AddressSpace) -> SysResult<Self> {
        let pages = space.place(Placement::anywhere(PAGE_SIZE), |pages| {
            mapping::map(pages, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, Fd(-1), 0)
        })?;
        Addr::new(pages.start).write_slice(&image())?;
        mapping::protect(Span::of(&pages), PROT_READ | PROT_EXEC)?;
        space.record(&pages, Attributes::new(PROT_READ | PROT_EXEC, MAP_PRIVATE));
        Ok(Self { base: pages.start })
    }

    pub fn pages(self) -> Range<u64> {
        self.base..self.base + PAGE_SIZE
    }

    /// The code of the functions that on Linux need no system call.
    pub fn functions(self) -> Range<u64> {
        self.base + CODE_OFFSET..self.signal_return()
    }

    pub fn signal_return(self) -> u64 {
        self.base + SIGNAL_RETURN_OFFSET
    }
}

/// Unwinders know a signal frame by the first two of these instructions.
fn code(system_call: u32) -> [u32; 4] {
    const MOV_X8: u32 = 0xd280_0008;
    const SVC: u32 = 0xd400_0001;
    const RET: u32 = 0xd65f_03c0;
    const NOP: u32 = 0xd503_201f;
    [MOV_X8 | system_call << 5, SVC, RET, NOP]
}

/// The System V ABI's hash of a name.
fn elf_hash(name: &str) -> u32 {
    name.bytes().fold(0, |hash: u32, byte| {
        let hash = (hash << 4).wrapping_add(byte.into());
        (hash ^ (hash >> 24 & 0xf0)) & 0x0fff_ffff
    })
}

/// Adds `part` at the next aligned offset, which it gives.
fn append(image: &mut Vec<u8>, part: &(impl IntoBytes + Immutable + ?Sized)) -> u64 {
    let offset = image.len().next_multiple_of(size_of::<u64>());
    image.resize(offset, 0);
    image.extend(part.as_bytes());
    offset as u64
}

fn image() -> Vec<u8> {
    const GLOBAL_FUNCTION: u8 = 0x12;
    const BASE_VERSION: u16 = 1;
    const OUR_VERSION: u16 = 2;
    let mut strings = vec![0];
    let mut intern = |name: &str| {
        let offset = strings.len() as u32;
        strings.extend(name.bytes().chain([0]));
        offset
    };
    let mut symbols = vec![Symbol::default()];
    for (index, (name, _)) in (0..).zip(FUNCTIONS) {
        let (name, value) = (intern(name), CODE_OFFSET + index * FUNCTION_SIZE);
        // Any section but zero means that the symbol is defined.
        symbols.push(Symbol {
            name,
            info: GLOBAL_FUNCTION,
            other: 0,
            section: 1,
            value,
            size: FUNCTION_SIZE,
        });
    }
    let versions =
        [(BASE_VERSION, LIBRARY), (OUR_VERSION, VERSION)].map(|(index, name)| VersionDefinition {
            revision: 1,
            flags: (index == BASE_VERSION).into(),
            index,
            name_count: 1,
            hash: elf_hash(name),
            name_offset: std::mem::offset_of!(VersionDefinition, name) as u32,
            next_offset: if index == BASE_VERSION {
                size_of::<VersionDefinition>() as u32
            } else {
                0
            },
            name: intern(name),
            next_name_offset: 0,
        });
    // One bucket, whose chain runs from the last symbol down to the first.
    let count = symbols.len() as u32;
    let hash: Vec<u32> = [1, count, count - 1, 0].into_iter().chain(0..count - 1).collect();
    let symbol_versions: Vec<u16> = [0].into_iter().chain(FUNCTIONS.map(|_| OUR_VERSION)).collect();

    let mut image = vec![0; size_of::<FileHeader>() + size_of::<[Segment; 2]>()];
    let dynamic = [
        [DT_SONAME, versions[0].name.into()],
        [DT_HASH, append(&mut image, &hash[..])],
        [DT_STRTAB, append(&mut image, &strings[..])],
        [DT_STRSZ, strings.len() as u64],
        [DT_SYMTAB, append(&mut image, &symbols[..])],
        [DT_SYMENT, size_of::<Symbol>() as u64],
        [DT_VERSYM, append(&mut image, &symbol_versions[..])],
        [DT_VERDEF, append(&mut image, &versions)],
        [DT_VERDEFNUM, versions.len() as u64],
        [DT_NULL, 0],
    ];
    let dynamic_offset = append(&mut image, &dynamic);
    image.resize(CODE_OFFSET as usize, 0);
    append(&mut image, &FUNCTIONS.map(|(_, system_call)| code(system_call)));

    let segments = [
        segment(PT_LOAD, PF_R | PF_X, 0, image.len(), PAGE_SIZE),
        segment(PT_DYNAMIC, PF_R, dynamic_offset, size_of_val(&dynamic), size_of::<u64>() as u64),
    ];
    let header = FileHeader {
        ident: IDENT,
        kind: ET_DYN,
        machine: EM_AARCH64,
        version: 1,
        segments_offset: size_of::<FileHeader>() as u64,
        header_size: size_of::<FileHeader>() as u16,
        segment_size: size_of::<Segment>() as u16,
        segment_count: segments.len() as u16,
        ..FileHeader::default()
    };
    let headers = [header.as_bytes(), segments.as_bytes()].concat();
    image[..headers.len()].copy_from_slice(&headers);
    image
}

fn segment(kind: u32, flags: u32, offset: u64, size: usize, alignment: u64) -> Segment {
    let (file_size, memory_size) = (size as u64, size as u64);
    Segment {
        kind,
        flags,
        offset,
        address: offset,
        physical_address: offset,
        file_size,
        memory_size,
        alignment,
    }
}
