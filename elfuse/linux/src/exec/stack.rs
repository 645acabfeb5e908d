//! The stack that a program starts with.

use std::ffi::{CStr, CString};

use elfuse_abi::memory::*;
use elfuse_abi::process::auxv::{AT_EXECFN, AT_PLATFORM, AT_RANDOM};
use elfuse_abi::{Fd, SysResult};
use elfuse_host::process::ProgramLayout;
use elfuse_host::{Addr, Ptr};

use super::Command;
use crate::memory::{AddressSpace, page_floor};

const PLATFORM: &CStr = c"aarch64";
const ALIGNMENT: u64 = 16;
/// How much is mapped at first below the arguments. The host grows the rest on demand.
const FIRST_SIZE: u64 = 128 << 10;

/// Packs strings so that they end at `end`. Gives where each starts, and their bytes.
fn pack(strings: &[CString], end: u64) -> (Vec<u64>, Vec<u8>) {
    let bytes: Vec<u8> = strings.iter().flat_map(CString::as_bytes_with_nul).copied().collect();
    let starts = strings.iter().scan(end - bytes.len() as u64, |next, string| {
        Some(std::mem::replace(next, *next + string.count_bytes() as u64 + 1))
    });
    (starts.collect(), bytes)
}

/// Maps and fills the stack. The entries of `auxv` that point into it get their values here.
pub(super) fn build(
    space: &mut AddressSpace,
    top: u64,
    runs_code: bool,
    command: &Command,
    auxv: &[[u64; 2]],
    random: [u8; 16],
) -> SysResult<ProgramLayout> {
    let (path, platform) = (command.path.as_bytes_with_nul(), PLATFORM.to_bytes_with_nul());
    let path_start = top - (size_of::<u64>() + path.len()) as u64;
    let (envp, environment) = pack(&command.environment, path_start);
    let environment_start = path_start - environment.len() as u64;
    let (argv, arguments) = pack(&command.arguments, environment_start);
    let arguments_start = environment_start - arguments.len() as u64;
    let platform_start = arguments_start / ALIGNMENT * ALIGNMENT - platform.len() as u64;
    let random_start = platform_start - random.len() as u64;

    let complete = |&[key, value]: &[u64; 2]| match key {
        AT_EXECFN => [key, path_start],
        AT_PLATFORM => [key, platform_start],
        AT_RANDOM => [key, random_start],
        _ => [key, value],
    };
    let auxv: Vec<u64> = auxv.iter().flat_map(complete).collect();
    let table = [&[argv.len() as u64][..], &argv, &[0], &envp, &[0], &auxv].concat();
    let sp = (random_start - size_of_val(&table[..]) as u64) / ALIGNMENT * ALIGNMENT;

    let protection = PROT_READ | PROT_WRITE | if runs_code { PROT_EXEC } else { 0 };
    let pages = page_floor(sp) - FIRST_SIZE..top;
    space.map_at(&pages, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_GROWSDOWN, Fd(-1), 0)?;
    if runs_code {
        space.record_protection(&(space.search_start()..top), protection);
    }
    let contents = [
        (path_start, path),
        (environment_start, &environment),
        (arguments_start, &arguments),
        (platform_start, platform),
        (random_start, &random),
    ];
    for (address, bytes) in contents {
        Addr::new(address).write_slice(bytes)?;
    }
    Ptr::new(sp).write_slice(&table)?;
    Ok(ProgramLayout {
        stack_start: sp,
        arguments: arguments_start..environment_start,
        environment: environment_start..path_start,
        auxv,
        ..ProgramLayout::default()
    })
}
