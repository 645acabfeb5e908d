//! An image's kernel in the form that a hypervisor boots, and its modules.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use bstr::ByteSlice;

use crate::{
    digest,
    error::Usage,
    fixtures::{Cache, Image, KernelSource, Packages, archive},
    run::Arch,
};

pub struct Kernel {
    file: PathBuf,
    module_folder: Option<PathBuf>,
    /// Changes with the kernel and its modules.
    pub key: String,
}

pub struct Module {
    pub name: String,
    pub content: Vec<u8>,
}

impl Kernel {
    pub fn fetch(cache: &Cache, image: &Image) -> Result<Self> {
        let package = match &image.kernel {
            KernelSource::Package(package) => package,
            KernelSource::File(file) => return Self::own(file, image.module_folder.clone()),
        };
        let tree = Packages::new(cache).kernel(image, package)?;
        let file = files_below(&tree.path.join("boot"))
            .find(|file| file_name(file).starts_with("vmlinuz"))
            .ok_or_else(|| Usage(format!("the package {package} holds no kernel")))?;
        Ok(Self { file, module_folder: Some(tree.path.clone()), key: tree.key.clone() })
    }

    fn own(file: &Path, module_folder: Option<PathBuf>) -> Result<Self> {
        let mut parts = vec![digest::of_file(file)?];
        for module in module_folder.iter().flat_map(|folder| modules_below(folder)) {
            let status = module.metadata()?;
            parts.push(format!("{module:?} {} {:?}", status.len(), status.modified()?));
        }
        Ok(Self { file: file.to_owned(), module_folder, key: digest::key(parts) })
    }

    pub fn bootable(&self, arch: Arch) -> Result<Vec<u8>> {
        let unusable = |cause| Usage(format!("{}: {cause:#}", self.file.display()));
        Ok(unwrap(fs::read(&self.file)?, arch).map_err(unusable)?)
    }

    /// Those of `wanted` that are modules, each after the modules it depends on. The rest are
    /// taken to be built in.
    pub fn modules(&self, wanted: &[&str]) -> Result<Vec<Module>> {
        let files = self.module_folder.iter().flat_map(|folder| modules_below(folder));
        let mut unloaded = files.map(|file| (module_name(&file_name(&file)), file)).collect();
        let mut ordered = Vec::new();
        for name in wanted {
            load(name, &mut unloaded, &mut ordered)?;
        }
        Ok(ordered)
    }
}

fn load(
    name: &str,
    unloaded: &mut HashMap<String, PathBuf>,
    ordered: &mut Vec<Module>,
) -> Result<()> {
    let Some((name, file)) = unloaded.remove_entry(&module_name(name)) else { return Ok(()) };
    let content = archive::decompress(&fs::read(&file)?)
        .with_context(|| format!("cannot read the module {}", file.display()))?;
    // The field is one of the NUL-terminated strings in the module's `.modinfo` section.
    let depends =
        content.split_once_str("\0depends=").and_then(|(_, rest)| rest.split_str("\0").next());
    for dependency in depends.unwrap_or_default().to_str_lossy().split(',') {
        load(dependency, unloaded, ordered)?;
    }
    ordered.push(Module { name, content });
    Ok(())
}

/// The kernel treats `-` and `_` alike.
fn module_name(file_name: &str) -> String {
    file_name.split('.').next().unwrap_or_default().replace('-', "_")
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn files_below(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    (walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten())
        .filter(|entry| entry.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
}

fn modules_below(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files_below(folder).filter(|file| file_name(file).split('.').nth(1) == Some("ko"))
}

/// Offsets in the headers of kernel files.
const ZBOOT_MAGIC: usize = 4;
const ZBOOT_PAYLOAD_OFFSET: usize = 8;
const ZBOOT_PAYLOAD_SIZE: usize = 12;
const ARM64_MAGIC: usize = 56;
const X86_MAGIC: usize = 0x202;

/// Takes a kernel out of its EFI zboot or gzip wrapping. Given the wrong kind of file, a
/// hypervisor may only run in silence, so that is refused here.
fn unwrap(mut file: Vec<u8>, arch: Arch) -> Result<Vec<u8>> {
    let word = |file: &[u8], offset: usize| file.get(offset..)?.first_chunk::<4>().copied();
    if word(&file, ZBOOT_MAGIC) == Some(*b"zimg") {
        let number = |offset| word(&file, offset).map(|bytes| u32::from_le_bytes(bytes) as usize);
        let payload = (number(ZBOOT_PAYLOAD_OFFSET).zip(number(ZBOOT_PAYLOAD_SIZE)))
            .and_then(|(offset, size)| file.get(offset..)?.get(..size));
        let Some(payload) = payload else { bail!("the zboot image is cut short") };
        file = payload.to_vec();
    }
    let file = archive::decompress(&file)?;
    let bootable = match arch {
        Arch::Aarch64 => word(&file, ARM64_MAGIC) == Some(*b"ARM\x64"),
        Arch::X86_64 => word(&file, X86_MAGIC) == Some(*b"HdrS") || file.starts_with(b"\x7fELF"),
    };
    ensure!(bootable, "not a Linux kernel for {arch}");
    Ok(file)
}
