//! Puts a job's files in place, and lists those that it leaves.

use std::{
    collections::BTreeMap,
    fs::{self, Metadata},
    io,
    os::unix::{
        ffi::OsStringExt,
        fs::{FileTypeExt, MetadataExt, PermissionsExt, lchown},
    },
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::process::Owner;
use crate::{
    digest,
    run::{LeftFile, command::protocol::WorkFile, launch},
};

pub fn set_permissions(path: &Path, permissions: u32) -> io::Result<()> {
    fs::set_permissions(path, PermissionsExt::from_mode(permissions))
}

pub fn copy_program(source: &Path, target: &Path) -> io::Result<()> {
    fs::copy(source, target)?;
    set_permissions(target, launch::PROGRAM_PERMISSIONS)
}

/// Writes `files` into the empty `folder`, and hands them to `owner`.
pub fn fill(folder: &Path, files: &[WorkFile], owner: Option<Owner>) -> Result<()> {
    for file in files {
        write(folder, file).with_context(|| format!("cannot stage {}", file.path))?;
    }
    if let Some((user, group)) = owner.filter(|_| !files.is_empty()) {
        for entry in WalkDir::new(folder).min_depth(1) {
            lchown(entry?.path(), Some(user), Some(group))?;
        }
    }
    Ok(())
}

fn write(folder: &Path, file: &WorkFile) -> Result<()> {
    let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    ensure!(
        Path::new(&file.path).components().all(stays_inside),
        "it is outside the working folder"
    );
    let path = folder.join(&file.path);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(&path, &file.content)?;
    Ok(set_permissions(&path, file.permissions)?)
}

/// Lists `folder` and all below it. Files that their owner may not read are opened up.
pub fn survey(folder: &Path) -> Result<BTreeMap<Vec<u8>, LeftFile>> {
    let mut files = BTreeMap::new();
    let mut budget = launch::MOST_LEFT_BYTES;
    describe(folder, &folder.symlink_metadata()?, &mut budget)?;
    let mut unlisted = vec![PathBuf::new()];
    while let Some(parent) = unlisted.pop() {
        for entry in fs::read_dir(folder.join(&parent))? {
            ensure!(files.len() < launch::MOST_LEFT_FILES);
            let entry = entry?;
            let name = parent.join(entry.file_name());
            let file = describe(&entry.path(), &entry.metadata()?, &mut budget)?;
            if matches!(file, LeftFile::Directory { .. }) {
                unlisted.push(name.clone());
            }
            files.insert(name.into_os_string().into_vec(), file);
        }
    }
    Ok(files)
}

fn describe(path: &Path, metadata: &Metadata, budget: &mut u64) -> Result<LeftFile> {
    let (kind, permissions, size) =
        (metadata.file_type(), metadata.mode() & 0o7777, metadata.len());
    let allow = |bits: u32| match permissions & bits == bits {
        true => Ok(()),
        false => set_permissions(path, permissions | bits),
    };
    Ok(if kind.is_dir() {
        allow(0o700)?;
        LeftFile::Directory { permissions }
    } else if kind.is_file() {
        allow(0o400)?;
        ensure!(size <= *budget);
        *budget -= size;
        LeftFile::Regular { permissions, size, sha256: digest::of_file(path)? }
    } else if kind.is_symlink() {
        LeftFile::Symlink { target: fs::read_link(path)?.into_os_string().into_vec() }
    } else if kind.is_fifo() {
        LeftFile::Fifo
    } else if kind.is_socket() {
        LeftFile::Socket
    } else {
        LeftFile::Device
    })
}
