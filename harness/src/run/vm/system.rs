//! The guest's file systems, as steps for the agent: the launch contract on a real kernel.
//!
//! The agent stays in the initramfs. A job runs in a view, whose root is an overlay of the job's
//! trees on a bare skeleton, and into which the agent's folders are bound.

use std::{
    collections::BTreeSet,
    fs::File,
    io::Read,
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::Result;

use super::{
    FileSystem, Profile,
    machine::Task,
    protocol::{Batch, Launch, Owner},
};
use crate::{
    fixtures::identity_files,
    run::launch::{
        self, FOLDER_PERMISSIONS, JOB_FOLDER, PROGRAM_FOLDER, SYSROOT_LINK, WORK_FOLDER,
    },
};

const SKELETON: &str = "/skeleton";
const VIEW: &str = "/view";
const PROGRAMS: &str = "/programs";
/// What jobs see as the program folder.
pub const PROGRAM_STAGE: &str = "/programs/stage";
pub const PROGRAM_STORE: &str = "/programs/store";
/// Where a wrapper's own files are.
pub const WRAPPER_FOLDER: &str = "/run/wrapper";
const MESSAGE_QUEUES: &str = "/dev/mqueue";

/// Linux's mount flags, whatever the host.
mod flags {
    pub const READ_ONLY: u32 = 1;
    pub const NO_SET_ID_OR_DEVICES: u32 = 2 | 4;
    pub const REMOUNT: u32 = 32;
    pub const BIND: u32 = 4096;
    pub const RECURSIVE: u32 = 16384;
}

fn in_job_folder(name: &str) -> String {
    format!("{JOB_FOLDER}/{name}")
}

pub fn mount_new(
    steps: &mut Batch,
    source: &str,
    kind: &str,
    path: &str,
    flags: u32,
    options: &str,
) {
    steps.folder(path, FOLDER_PERMISSIONS, Owner::ROOT);
    steps.mount(source, path, kind, flags, options);
}

fn bind(steps: &mut Batch, source: &str, path: &str, read_only: bool) {
    steps.mount(source, path, "", flags::BIND | flags::RECURSIVE, "");
    if read_only {
        steps.mount("", path, "", flags::REMOUNT | flags::BIND | flags::READ_ONLY, "");
    }
}

fn set(steps: &mut Batch, sysctl: &str, value: &str) {
    let path = format!("/proc/sys/{}", sysctl.replace('.', "/"));
    steps.write(&path, value.as_bytes(), 0o644, Owner::ROOT);
}

/// What is done once, before the snapshot is taken.
pub fn setup(profile: &Profile) -> Batch {
    let mut steps = Batch::default();
    mount_new(&mut steps, "devpts", "devpts", "/dev/pts", 0, "mode=620,gid=5,ptmxmode=666");
    mount_new(&mut steps, "mqueue", "mqueue", MESSAGE_QUEUES, flags::NO_SET_ID_OR_DEVICES, "");
    mount_new(&mut steps, "cgroup2", "cgroup2", "/sys/fs/cgroup", 0, "");
    mount_new(&mut steps, "tmpfs", "tmpfs", "/run", flags::NO_SET_ID_OR_DEVICES, "mode=755");
    for folder in launch::TEMPORARY_FOLDERS {
        mount_new(&mut steps, "tmpfs", "tmpfs", folder, flags::NO_SET_ID_OR_DEVICES, "mode=1777");
    }
    steps.link("/dev/fd", "/proc/self/fd");
    for (descriptor, name) in ["stdin", "stdout", "stderr"].into_iter().enumerate() {
        steps.link(&format!("/dev/{name}"), &format!("/proc/self/fd/{descriptor}"));
    }
    for folder in [VIEW, JOB_FOLDER, &in_job_folder(WORK_FOLDER), WRAPPER_FOLDER] {
        steps.folder(folder, FOLDER_PERMISSIONS, Owner::ROOT);
    }
    mount_new(&mut steps, "tmpfs", "tmpfs", PROGRAMS, 0, "mode=755");
    for folder in [PROGRAM_STAGE, PROGRAM_STORE] {
        steps.folder(folder, FOLDER_PERMISSIONS, Owner::ROOT);
    }

    mount_new(&mut steps, "tmpfs", "tmpfs", SKELETON, 0, "mode=755");
    for folder in launch::NOT_FROM_SYSROOT.into_iter().chain(["etc"]) {
        steps.folder(&format!("{SKELETON}/{folder}"), FOLDER_PERMISSIONS, Owner::ROOT);
    }
    for (path, content) in identity_files() {
        steps.write(&format!("{SKELETON}/{path}"), content.as_bytes(), 0o644, Owner::ROOT);
    }

    set(&mut steps, "kernel.hostname", launch::HOSTNAME);
    for (sysctl, value) in &profile.sysctls {
        set(&mut steps, sysctl, value);
    }
    if profile.nested {
        steps.chmod("/dev/kvm", 0o666);
    }
    steps
}

/// What every restored copy needs first.
pub fn wake() -> Result<Batch> {
    let (mut steps, mut seed) = (Batch::default(), [0; _]);
    File::open("/dev/urandom")?.read_exact(&mut seed)?;
    steps.wake(SystemTime::now().duration_since(UNIX_EPOCH)?, &seed);
    Ok(steps)
}

pub fn mount_work_folder(steps: &mut Batch, filesystem: FileSystem) {
    const DEVICE: &str = "/work-disk";
    let folder = in_job_folder(WORK_FOLDER);
    let owner = format!("uid={},gid={}", launch::USER, launch::GROUP);
    let (source, options) = match filesystem {
        FileSystem::Tmpfs => ("tmpfs", format!("{owner},mode={FOLDER_PERMISSIONS:o}")),
        FileSystem::Ext4 => (DEVICE, "noinit_itable".into()),
        FileSystem::Vfat => (DEVICE, format!("{owner},umask={:o},utf8", launch::UMASK)),
    };
    if source == DEVICE {
        steps.attach(0, DEVICE);
    }
    steps.mount(source, &folder, filesystem.name(), flags::NO_SET_ID_OR_DEVICES, &options);
    // A new ext4 is not empty: it has `lost+found`.
    steps.empty(&folder);
}

fn tree_folder(slot: usize) -> String {
    format!("/tree{slot}")
}

pub fn mount_tree(steps: &mut Batch, slot: usize) {
    let (device, folder) = (format!("/disk{slot}"), tree_folder(slot));
    steps.attach(slot, &device);
    steps.folder(&folder, FOLDER_PERMISSIONS, Owner::ROOT);
    steps.mount(&device, &folder, "squashfs", flags::READ_ONLY, "");
}

/// A view of the mounted trees in `slots`, of which the first hides the rest.
pub fn make_view(steps: &mut Batch, slots: &[usize], has_sysroot: bool) {
    let in_view = |path: &str| format!("{VIEW}{path}");
    steps.view(VIEW, |steps| {
        if slots.is_empty() {
            bind(steps, SKELETON, VIEW, true);
        } else {
            let layers: Vec<_> = slots.iter().copied().map(tree_folder).collect();
            let options = format!("lowerdir={}:{SKELETON}", layers.join(":"));
            steps.mount("overlay", VIEW, "overlay", flags::READ_ONLY, &options);
        }
        let system_folders = launch::NOT_FROM_SYSROOT.map(|folder| format!("/{folder}"));
        for folder in system_folders.iter().filter(|folder| *folder != JOB_FOLDER) {
            bind(steps, folder, &in_view(folder), false);
        }
        steps.mount("tmpfs", &in_view(JOB_FOLDER), "tmpfs", 0, "mode=755");
        let work = in_job_folder(WORK_FOLDER);
        for (name, source, read_only) in
            [(PROGRAM_FOLDER, PROGRAM_STAGE, true), (WORK_FOLDER, &work, false)]
        {
            let folder = in_view(&in_job_folder(name));
            steps.folder(&folder, FOLDER_PERMISSIONS, Owner::ROOT);
            bind(steps, source, &folder, read_only);
        }
        if has_sysroot {
            steps.link(&in_view(&in_job_folder(SYSROOT_LINK)), "/");
        }
    });
}

/// Stages the job's files and runs it, which ends the batch.
pub fn run(steps: &mut Batch, task: &Task<'_>, view: usize) {
    let job = task.job;
    let folder = in_job_folder(WORK_FOLDER);
    let parents = job.files.iter().flat_map(|file| Path::new(&file.path).ancestors().skip(1));
    for parent in parents.filter(|parent| *parent != "").collect::<BTreeSet<_>>() {
        steps.folder(&format!("{folder}/{}", parent.display()), FOLDER_PERMISSIONS, Owner::NOBODY);
    }
    for file in &job.files {
        let permissions = launch::file_permissions(file.executable);
        steps.write(&format!("{folder}/{}", file.path), &file.content, permissions, Owner::NOBODY);
    }

    steps.run(&Launch {
        view,
        folder: &folder,
        owner: if task.root { Owner::ROOT } else { Owner::NOBODY },
        umask: launch::UMASK,
        limits: &launch::LIMITS,
        arguments: &task.arguments,
        environment: &task.environment,
        temporary_folders: &[&launch::TEMPORARY_FOLDERS[..], &[MESSAGE_QUEUES]].concat(),
        stdin: &job.stdin,
    });
}
