//! Packs the built-in project into release builds, so that an installed harness needs no checkout.

use std::{
    env, fs,
    hash::{DefaultHasher, Hasher},
    io,
    path::Path,
};

use flate2::{Compression, write::GzEncoder};

/// Holds symbolic links to the project's folders, which `cargo package` follows.
const PROJECT: &str = "assets/project";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    // In a debug build, editing a probe must not recompile the harness.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let archive = if is_release { pack()? } else { Vec::new() };
    let mut hasher = DefaultHasher::new();
    hasher.write(&archive);
    println!("cargo::rustc-env=PROJECT_KEY={:016x}", hasher.finish());
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("project.tar.gz"), archive)
}

fn pack() -> io::Result<Vec<u8>> {
    println!("cargo::rerun-if-changed={PROJECT}");
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(".", PROJECT)?;
    archive.into_inner()?.finish()
}
