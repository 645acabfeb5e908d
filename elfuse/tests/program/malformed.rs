//! Files that are not quite programs.

use elfuse_abi::elf::*;
use harness::run::Ending;
use zerocopy::{FromZeros, Immutable, IntoBytes};

use crate::rig::{ELFUSE, Ran, Shell};

crate::cases![each_fault_is_named, damaged_headers_never_break_the_emulator];

const BASE: u64 = 0x40_0000;

/// A whole program, which exits with 33.
#[derive(IntoBytes, Immutable)]
#[repr(C)]
struct Tiny {
    header: FileHeader,
    segments: [Segment; 2],
    interpreter: [u8; 8],
    code: [u32; 4],
}

impl Tiny {
    fn new() -> Self {
        let size = size_of::<Self>() as u64;
        let load = Segment {
            kind: PT_LOAD,
            flags: PF_R | PF_X,
            address: BASE,
            file_size: size,
            memory_size: size,
            ..Segment::new_zeroed()
        };
        // Of no kind, until a test makes it PT_INTERP.
        let offset = std::mem::offset_of!(Self, interpreter) as u64;
        let spare = Segment { offset, file_size: 8, memory_size: 8, ..Segment::new_zeroed() };
        let header = FileHeader {
            ident: IDENT,
            kind: ET_EXEC,
            machine: EM_AARCH64,
            entry: BASE + std::mem::offset_of!(Self, code) as u64,
            segments_offset: size_of::<FileHeader>() as u64,
            segment_size: size_of::<Segment>() as u16,
            segment_count: 2,
            ..FileHeader::new_zeroed()
        };
        // mov x0, #33; mov x8, #93; svc #0; udf #0
        let code = [0xd280_0420, 0xd280_0ba8, 0xd400_0001, 0];
        Self { header, segments: [load, spare], interpreter: *b"/absent\0", code }
    }
}

fn changed(change: impl FnOnce(&mut Tiny)) -> Vec<u8> {
    let mut program = Tiny::new();
    change(&mut program);
    program.as_bytes().into()
}

fn run(shell: &Shell, content: &[u8]) -> Ran {
    shell.run_with_file("exec $elfuse --timeout 5 file", content)
}

fn each_fault_is_named() {
    let shell = Shell::new(ELFUSE.into());
    let whole = changed(|_| {});
    assert_eq!(run(&shell, &whole).ending, Ending::Exit(33));
    for (content, status, message) in [
        (Vec::new(), 126, "not an ELF program"),
        (whole[..40].into(), 126, "truncated: the ELF header"),
        (whole[..100].into(), 126, "truncated: the program headers"),
        (whole[..180].into(), 126, "truncated: its segments need 200 bytes and it has 180"),
        (changed(|p| p.header.machine = EM_RISCV), 126, "built for RISC-V"),
        (changed(|p| p.header.kind = 1), 126, "not a program"),
        (changed(|p| p.header.segment_count = 0), 126, "malformed"),
        (changed(|p| p.segments[0].kind = 0), 126, "nothing to load"),
        (changed(|p| p.segments[0].address = 0x5555_5555_5000), 126, "impossible size or address"),
        (changed(|p| p.segments[0].address += 1), 126, "cannot be mapped"),
        (changed(|p| p.segments[1].kind = PT_INTERP), 127, "its interpreter \"/absent\""),
        (b"#!/absent\r\n".into(), 127, "its interpreter \"/absent\\r\""),
        (b"#!file\n".into(), 126, "Too many levels"),
    ] {
        run(&shell, &content).failed(status, message);
    }
    shell.run_with_file("$elfuse absent", &[]).failed(127, "absent: No such file");
    shell.run_with_file("$elfuse .", &[]).failed(126, "Permission denied");
    shell.run_with_file("$elfuse $elfuse", &[]).failed(126, "not AArch64");
}

fn damaged_headers_never_break_the_emulator() {
    const SEED: u64 = 0xe1f;
    const EDGES: [u64; 9] =
        [0, 1, 3, 0xfff, 1 << 32, (1 << 46) - 0x1000, 1 << 46, 1 << 63, u64::MAX];
    const GUEST_FAULTS: [u8; 3] = [4, 7, 11];
    let (shell, mut random) = (Shell::new(ELFUSE.into()), fastrand::Rng::with_seed(SEED));
    let (mut ran_through, mut refused) = (0, 0);
    for _ in 0..400 {
        let mut content = changed(|program| {
            program.header.kind = if random.bool() { ET_EXEC } else { ET_DYN };
            program.segments[1].kind =
                random.choice([0, PT_LOAD, PT_INTERP, PT_GNU_STACK]).unwrap();
            program.segments[1].flags = random.u32(..8);
            program.segments[1].address = program.segments[1].offset + 2 * BASE;
        });
        for _ in 0..random.usize(1..4) {
            let word = random.usize(IDENT.len() / 8..std::mem::offset_of!(Tiny, interpreter) / 8);
            let value = if random.bool() {
                random.choice(EDGES).unwrap()
            } else {
                random.u64(..) >> random.u32(..64)
            };
            content[word * 8..][..8].copy_from_slice(value.as_bytes());
        }
        let ran = run(&shell, &content);
        match ran.ending {
            Ending::Exit(33) => ran_through += 1,
            Ending::Exit(126 | 127) if ran.stderr.starts_with("elfuse: file: ") => refused += 1,
            Ending::Signal(signal) if GUEST_FAULTS.contains(&signal) && ran.stderr.is_empty() => {}
            _ => panic!("{ran:?} from {content:02x?}"),
        }
    }
    assert!(ran_through > 20 && refused > 20, "{ran_through} ran and {refused} were refused");
}
