//! Disk images: trees for the guest to read, and empty file systems for it to work in.

use std::{
    fs::{self, File},
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use backhand::{
    FilesystemCompressor, FilesystemWriter, NodeHeader,
    compression::{CompressionOptions, Compressor, Gzip},
};

use super::FileSystem;
use crate::{
    error::Absent,
    fixtures::{Cache, archive, tool},
    progress,
    run::{Tree, launch},
};

const DISK: &str = "disk";
/// The file is sparse.
const WORK_DISK_BYTES: u64 = 1 << 30;

/// A squashfs of `tree`, in which root owns everything.
pub fn of_tree(cache: &Cache, tree: &Tree) -> Result<PathBuf> {
    let pack = |entry: &Path| {
        let _step = progress::step("Packing a tree for the VM");
        pack(&tree.path, &entry.join(DISK))
            .with_context(|| format!("cannot pack {}", tree.path.display()))
    };
    Ok(cache.sealed_entry("disks", &tree.key, pack)?.join(DISK))
}

fn pack(root: &Path, disk: &Path) -> Result<()> {
    let mut squashfs = FilesystemWriter::default();
    // Level 0 stores the blocks as they are; an emulated CPU would be slow to inflate them.
    let stored =
        CompressionOptions::Gzip(Gzip { compression_level: 0, window_size: 15, strategies: 0 });
    squashfs.set_compressor(FilesystemCompressor::new(Compressor::Gzip, Some(stored))?);
    squashfs.set_emit_compression_options(false);
    squashfs.set_root_mode(0o755);
    for entry in walkdir::WalkDir::new(root).min_depth(1).sort_by_file_name() {
        let source = entry?.into_path();
        let (path, status) = (source.strip_prefix(root)?, source.symlink_metadata()?);
        let header = NodeHeader::new(archive::shared_mode(&status), 0, 0, status.mtime() as u32);
        if status.is_dir() {
            squashfs.push_dir(path, header)?;
        } else if status.is_symlink() {
            let header = NodeHeader { permissions: 0o777, ..header };
            squashfs.push_symlink(fs::read_link(&source)?, path, header)?;
        } else if status.is_file() {
            squashfs.push_file_from_path(&source, path, header)?;
        }
    }
    squashfs.write(File::create(disk)?)?;
    Ok(())
}

/// An empty file system, unless it needs no disk. Machines must not write to the file itself.
pub fn for_work(cache: &Cache, filesystem: FileSystem) -> Result<Option<PathBuf>> {
    let format = match filesystem {
        FileSystem::Tmpfs => return Ok(None),
        FileSystem::Ext4 => format_ext4,
        FileSystem::Vfat => format_vfat,
    };
    let entry = cache.entry("disks", filesystem.name(), |entry| {
        File::create(entry.join(DISK))?.set_len(WORK_DISK_BYTES)?;
        format(&entry.join(DISK))
    })?;
    Ok(Some(entry.join(DISK)))
}

pub fn mke2fs() -> Result<PathBuf, Absent> {
    tool::find("mke2fs", "install e2fsprogs and put it on PATH")
}

fn format_ext4(disk: &Path) -> Result<()> {
    // Spelled out, because the defaults differ between hosts.
    const FEATURES: &str = "none,has_journal,ext_attr,dir_index,filetype,extent,flex_bg,\
        sparse_super,large_file,huge_file,dir_nlink,extra_isize,metadata_csum";
    let extended =
        format!("root_owner={}:{},lazy_itable_init,lazy_journal_init", launch::USER, launch::GROUP);
    let format =
        duct::cmd!(mke2fs()?, "-qF", "-b4096", "-I256", "-O", FEATURES, "-E", extended, disk);
    tool::output("make an ext4 file system", format).map(drop)
}

fn format_vfat(disk: &Path) -> Result<()> {
    let disk = File::options().read(true).write(true).open(disk)?;
    Ok(fatfs::format_volume(disk, fatfs::FormatVolumeOptions::new())?)
}
