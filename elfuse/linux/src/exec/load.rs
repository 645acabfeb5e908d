//! Lays a program out in a fresh address space, as the kernel would.

use std::ffi::OsString;
use std::fs::File;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::Arc;

use elfuse_abi::elf::*;
use elfuse_abi::memory::*;
use elfuse_abi::process::auxv::*;
use elfuse_abi::process::{ADDR_NO_RANDOMIZE, PERSONALITY_QUERY, RLIMIT_STACK};
use elfuse_abi::{Errno, Fd, PAGE_SIZE, SysResult};
use elfuse_cpu::{HWCAP, HWCAP2};
use elfuse_host::Addr;
use elfuse_host::fs::procfs;
use elfuse_host::process::{self as host, ProgramLayout};
use zerocopy::{FromBytes, FromZeros, IntoBytes};

use super::vdso::Vdso;
use super::{Command, Elf, Image, Refusal, stack};
use crate::Task;
use crate::memory::{AddressSpace, MAPPING_END, Placement, page_ceil, page_floor};

/// Where a position-independent program goes: two thirds of the way up.
const PROGRAM_BASE: u64 = page_floor(MAPPING_END / 3 * 2);
/// The room left for the stack to grow into is its limit, within these bounds.
const LEAST_STACK_ROOM: u64 = 128 << 20;
const MOST_STACK_ROOM: u64 = MAPPING_END / 8;
/// Each part of the layout moves by less than this.
const RANDOM_RANGE: u64 = 1 << 30;

const CLOCK_TICKS_PER_SECOND: u64 = 100;
/// The room that a signal frame takes at most.
const MIN_SIGNAL_STACK: u64 = 4720;

/// The program that a process runs.
#[derive(Default)]
pub(crate) struct Program {
    /// The host's path of the ELF file.
    pub executable: PathBuf,
    pub layout: ProgramLayout,
    pub vdso: Vdso,
}

pub(super) fn path_of(file: &File) -> PathBuf {
    OsString::from_vec(procfs::path_of(Fd(file.as_raw_fd())).unwrap_or_default()).into()
}

#[derive(FromBytes, IntoBytes)]
#[repr(C)]
struct Randomness {
    for_guest: [u8; 16],
    shifts: [u64; 4],
}

impl Randomness {
    fn new() -> SysResult<Self> {
        let mut random = Self::new_zeroed();
        host::fill_random(random.as_mut_bytes())?;
        let fixed = host::personality(PERSONALITY_QUERY)? as u32 & ADDR_NO_RANDOMIZE != 0;
        random.shifts =
            random.shifts.map(|shift| if fixed { 0 } else { page_floor(shift % RANDOM_RANGE) });
        Ok(random)
    }
}

impl Task {
    /// Maps the program into this task's empty address space and points the CPU at its start.
    pub(crate) fn load(&mut self, image: Image, command: &Command) -> Result<(), Refusal> {
        let Image { program, interpreter } = image;
        let Randomness { for_guest, shifts: [stack_shift, map_shift, program_shift, heap_shift] } =
            Randomness::new()?;
        let mut space = self.process.memory.lock();
        let stack_top = MAPPING_END - stack_shift;
        let stack_room = host::limit(RLIMIT_STACK)?.soft.clamp(LEAST_STACK_ROOM, MOST_STACK_ROOM);
        space.set_search_start(page_floor(stack_top - stack_room - LEAST_STACK_ROOM - map_shift));

        let hint = if interpreter.is_some() { PROGRAM_BASE + program_shift } else { 0 };
        let bias = map_file(&mut space, &program, hint)?;
        crate::fs::busy::mark_as_running(Fd(program.file.as_raw_fd()));
        let (mut entry, mut interpreter_base) = (program.header.entry.wrapping_add(bias), 0);
        if let Some(interpreter) = &interpreter {
            interpreter_base = map_file(&mut space, interpreter, 0)?;
            entry = interpreter.header.entry.wrapping_add(interpreter_base);
        }
        let (code, data, end) = bounds(&program, bias);
        // A static position-independent program lies among the mappings, with no room for a heap.
        let is_among_mappings = program.header.kind == ET_DYN && interpreter.is_none();
        let heap = if is_among_mappings { PROGRAM_BASE } else { page_ceil(end) } + heap_shift;
        space.heap = heap..heap;

        let vdso = Vdso::map(&mut space)?;
        let [user, effective_user, group, effective_group] = self.identity.ids().map(u64::from);
        let auxv = [
            [AT_SYSINFO_EHDR, vdso.pages().start],
            [AT_MINSIGSTKSZ, MIN_SIGNAL_STACK],
            [AT_HWCAP, HWCAP],
            [AT_PAGESZ, PAGE_SIZE],
            [AT_CLKTCK, CLOCK_TICKS_PER_SECOND],
            [AT_PHDR, header_address(&program).wrapping_add(bias)],
            [AT_PHENT, size_of::<Segment>() as u64],
            [AT_PHNUM, program.segments.len() as u64],
            [AT_BASE, interpreter_base],
            [AT_FLAGS, if command.is_translated { AT_FLAGS_PRESERVE_ARGV0 } else { 0 }],
            [AT_ENTRY, program.header.entry.wrapping_add(bias)],
            [AT_UID, user],
            [AT_EUID, effective_user],
            [AT_GID, group],
            [AT_EGID, effective_group],
            [AT_SECURE, (user != effective_user || group != effective_group).into()],
            [AT_RANDOM, 0],
            [AT_HWCAP2, HWCAP2],
            [AT_EXECFN, 0],
            [AT_PLATFORM, 0],
            [AT_NULL, 0],
        ];
        let runs_code = program.segments_of(PT_GNU_STACK).any(|segment| segment.flags & PF_X != 0);
        let layout = stack::build(&mut space, stack_top, runs_code, command, &auxv, for_guest)?;
        let layout = ProgramLayout { code, data, ..layout };
        drop(space);

        // Without these, other processes see the emulator in /proc, and nothing worse.
        let _ = host::publish_layout(&layout);
        let _ = host::set_name(&command.name);
        let registers = self.cpu.registers_mut();
        (registers.pc, registers.sp) = (entry, layout.stack_start);
        let process = Arc::get_mut(&mut self.process).expect("the process has one thread");
        process.program = Arc::new(Program { executable: path_of(&program.file), layout, vdso });
        Ok(())
    }
}

/// Where the program headers are once loaded, before the bias.
fn header_address(elf: &Elf) -> u64 {
    let address_in = |segment: &Segment| {
        let distance = elf.header.segments_offset.checked_sub(segment.offset)?;
        (distance < segment.file_size).then(|| segment.address.wrapping_add(distance))
    };
    elf.segments_of(PT_LOAD).filter_map(address_in).last().unwrap_or(0)
}

/// The code, the data and the end of the program, as `/proc/PID/stat` defines them.
fn bounds(elf: &Elf, bias: u64) -> (Range<u64>, Range<u64>, u64) {
    let start = |segment: &Segment| segment.address.wrapping_add(bias);
    let file_end = |segment: &Segment| start(segment) + segment.file_size;
    let all = elf.segments_of(PT_LOAD);
    let code = all.clone().filter(|segment| segment.flags & PF_X != 0);
    (
        code.clone().map(start).min().unwrap_or(0)..code.map(file_end).max().unwrap_or(0),
        all.clone().map(start).max().unwrap_or(0)..all.clone().map(file_end).max().unwrap_or(0),
        all.map(|segment| start(segment) + segment.memory_size).max().unwrap_or(0),
    )
}

/// Maps every segment, and gives the bias that was added to their addresses.
fn map_file(space: &mut AddressSpace, elf: &Elf, hint: u64) -> Result<u64, Refusal> {
    let segments = elf.segments_of(PT_LOAD);
    let end_of = |segment: &Segment| segment.address.saturating_add(segment.memory_size);
    if segments
        .clone()
        .any(|segment| segment.file_size > segment.memory_size || end_of(segment) > MAPPING_END)
    {
        return Err(Refusal::malformed("malformed: a segment has an impossible size or address"));
    }
    let start = page_floor(segments.clone().map(|segment| segment.address).min().unwrap_or(0));
    let end = page_ceil(segments.clone().map(end_of).max().unwrap_or(0));
    let unmappable = |errno| Refusal::new(errno, format!("a segment cannot be mapped: {errno}"));
    let mut bias = 0;
    if elf.header.kind == ET_DYN {
        let alignments = segments.clone().map(|segment| segment.alignment);
        let alignment = alignments.filter(|a| a.is_power_of_two()).fold(PAGE_SIZE, u64::max);
        let room = space
            .reserve(Placement { hint, length: end - start, alignment })
            .map_err(unmappable)?;
        space.unmap(&room)?;
        bias = room.start.wrapping_sub(start);
    }
    for segment in segments {
        map_segment(space, &elf.file, segment, segment.address.wrapping_add(bias))
            .map_err(unmappable)?;
    }
    Ok(bias)
}

fn map_segment(
    space: &mut AddressSpace,
    file: &File,
    segment: &Segment,
    address: u64,
) -> SysResult<()> {
    let permissions = [(PF_R, PROT_READ), (PF_W, PROT_WRITE), (PF_X, PROT_EXEC)];
    let granted = permissions.into_iter().filter(|(flag, _)| segment.flags & flag != 0);
    let protection = granted.map(|(_, bit)| bit).sum::<u64>();
    let flags = MAP_PRIVATE | MAP_FIXED;
    let file_end = address + segment.file_size;
    let mut zeros = page_floor(address)..page_ceil(address + segment.memory_size);
    if segment.file_size != 0 {
        let offset = segment.offset.checked_sub(address % PAGE_SIZE).ok_or(Errno::EINVAL)?;
        let pages = page_floor(address)..page_ceil(file_end);
        space.map_at(&pages, protection, flags, Fd(file.as_raw_fd()), offset)?;
        if segment.memory_size > segment.file_size && protection & PROT_WRITE != 0 {
            Addr::new(file_end)
                .write_slice(&[0; PAGE_SIZE as usize][..(pages.end - file_end) as usize])?;
        }
        zeros.start = pages.end;
    }
    if segment.memory_size != 0 && !zeros.is_empty() {
        space.map_at(
            &zeros,
            protection | PROT_READ | PROT_WRITE,
            flags | MAP_ANONYMOUS,
            Fd(-1),
            0,
        )?;
    }
    Ok(())
}
