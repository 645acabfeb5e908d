//! Tells kinds of programs apart by their first bytes.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use crate::error::Usage;

pub fn is_elf(path: &Path) -> bool {
    starts_with(path, b"\x7fELF")
}

pub fn is_script(path: &Path) -> bool {
    starts_with(path, b"#!")
}

/// A script saved on Windows names an interpreter that ends in CR, which Linux then does not find.
pub fn refuse_crlf_script(path: &Path) -> Result<(), Usage> {
    const LONGEST_FIRST_LINE: u64 = 256;
    let mut line = Vec::new();
    let read =
        |file: File| BufReader::new(file.take(LONGEST_FIRST_LINE)).read_until(b'\n', &mut line);
    if File::open(path).and_then(read).is_ok() && line.starts_with(b"#!") && line.ends_with(b"\r\n")
    {
        return Err(Usage(format!(
            "{}:1: this script has CRLF line ends; save it with LF",
            path.display()
        )));
    }
    Ok(())
}

fn starts_with(path: &Path, magic: &[u8]) -> bool {
    let mut start = vec![0; magic.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == magic
}
