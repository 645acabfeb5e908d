//! Tells kinds of programs apart by their first bytes.

use std::{fs::File, io::Read, path::Path};

pub fn is_elf(path: &Path) -> bool {
    starts_with(path, b"\x7fELF")
}

pub fn is_script(path: &Path) -> bool {
    starts_with(path, b"#!")
}

fn starts_with(path: &Path, magic: &[u8]) -> bool {
    let mut start = vec![0; magic.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == magic
}
