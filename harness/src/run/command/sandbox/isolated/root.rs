//! Builds the file system that jobs see: the host's, read-only, with some folders of their own.

use std::{
    collections::BTreeSet,
    fs,
    os::unix::fs::{MetadataExt, symlink},
    path::{Path, PathBuf},
};

use anyhow::Result;
use rustix::{
    mount::{
        MountFlags, MountPropagationFlags, UnmountFlags, mount, mount_change, mount_remount,
        unmount,
    },
    process::{chdir, geteuid, pivot_root},
};

use super::kernel::{bind, bind_read_only, make_read_only, mount_new};
use crate::run::{
    command::{
        named,
        protocol::Setup,
        sandbox::enclosure::beneath,
        template::{Subject, Template},
    },
    launch,
};

/// Where the new root is built: a folder that every host has, and that jobs get anew.
const SITE: &str = "/dev/pts";
/// Where an emulator finds the sysroot.
const SYSROOT: &str = "/run/sysroot";
/// Where an emulator is kept if its own folder is covered.
const SUBJECT_FOLDER: &str = "/run/subject";
/// The size of each file system that a job can write to.
pub const SCRATCH_SIZE: &str = "size=1g,nr_inodes=256k";
pub const MESSAGE_QUEUES: &str = "/dev/mqueue";

const DEVICES: [&str; 7] = ["full", "kvm", "null", "random", "tty", "urandom", "zero"];
const DEVICE_LINKS: [(&str, &str); 5] = [
    ("fd", "/proc/self/fd"),
    ("ptmx", "pts/ptmx"),
    ("stdin", "/proc/self/fd/0"),
    ("stdout", "/proc/self/fd/1"),
    ("stderr", "/proc/self/fd/2"),
];
const TOOL_FOLDERS: [&str; 8] = [
    "/bin",
    "/sbin",
    "/usr/bin",
    "/usr/lib/git-core",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/sbin",
    "/usr/sbin",
];

fn site(path: impl AsRef<Path>) -> PathBuf {
    beneath(Path::new(SITE), path)
}

/// Builds the root and moves into it. Returns the mode's command as it must read there.
pub fn enter(setup: &Setup) -> Result<Template> {
    mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
    // The root holds no set-user-id file, and is left without `nosuid`: a subject that builds its
    // own container, as gVisor does, remounts it, and may not clear that flag.
    mount("tmpfs", SITE, "tmpfs", MountFlags::empty(), c"mode=755")?;
    add_system_folders()?;
    let template = add_programs(setup)?;
    mount_remount(SITE, MountFlags::BIND | MountFlags::RDONLY, "")?;
    chdir(SITE)?;
    pivot_root(".", ".")?;
    unmount(".", UnmountFlags::DETACH)?;
    Ok(template)
}

fn add_system_folders() -> Result<()> {
    mount_new("proc", &site("/proc"), "")?;
    mount_new("devpts", &site("/dev/pts"), "newinstance,ptmxmode=666,mode=620")?;
    mount_new("mqueue", &site(MESSAGE_QUEUES), "")?;
    for folder in launch::TEMPORARY_FOLDERS {
        mount_new("tmpfs", &site(folder), &format!("mode=1777,{SCRATCH_SIZE}"))?;
    }
    for device in
        DEVICES.map(|name| Path::new("/dev").join(name)).iter().filter(|path| path.exists())
    {
        bind_read_only(device, &site(device))?;
    }
    for (name, target) in DEVICE_LINKS {
        symlink(target, site("/dev").join(name))?;
    }
    for folder in [launch::PROGRAM_FOLDER, launch::WORK_FOLDER] {
        fs::create_dir_all(site(launch::JOB_FOLDER).join(folder))?;
    }
    fs::create_dir(site("/run"))?;
    bind_read_only(Path::new("/sys"), &site("/sys"))
}

fn add_programs(setup: &Setup) -> Result<Template> {
    let (template, subject) = (&setup.template, setup.template.subject());
    let Some(tree) = &setup.sysroot else {
        View::of(&setup.named.paths).show_host()?;
        return Ok(template.with_sysroot("/"));
    };
    let sysroot = if subject == Subject::Native { "/" } else { SYSROOT };
    View::default().show_root(tree, &site(sysroot))?;
    symlink(sysroot, site(launch::JOB_FOLDER).join(launch::SYSROOT_LINK))?;
    if subject != Subject::Native {
        View::of(&setup.named.paths).show_host()?;
        // Not every emulator looks in the sysroot for what it executes.
        let suite = beneath(tree, launch::SUITE_FOLDER);
        if suite.is_dir() {
            bind_read_only(&suite, &site(launch::SUITE_FOLDER))?;
        }
    }
    match subject {
        Subject::Emulator(path) => cover_host_tools(tree, path, template.with_sysroot(sysroot)),
        Subject::Native | Subject::Wrapper => Ok(template.with_sysroot(sysroot)),
    }
}

/// Puts the sysroot's programs in place of the host's.
///
/// An emulator may hand `execve("/bin/ls")` to the host. The host's `ls` would print what the
/// guest's does, and the test would pass without having been emulated.
fn cover_host_tools(tree: &Path, emulator: &Path, template: Template) -> Result<Template> {
    let folders: BTreeSet<_> = TOOL_FOLDERS.iter().flat_map(fs::canonicalize).collect();
    for folder in &folders {
        let guests = beneath(tree, folder);
        if guests.is_dir() {
            bind_read_only(&guests, &site(folder))?;
        } else {
            mount_new("tmpfs", &site(folder), "mode=755")?;
            make_read_only(&site(folder), 0)?;
        }
    }
    let steps = emulator.ancestors().flat_map(fs::canonicalize).collect::<Vec<_>>();
    if !steps.iter().any(|step| folders.iter().any(|folder| step.starts_with(folder))) {
        return Ok(template);
    }
    let kept = Path::new(SUBJECT_FOLDER).join(emulator.file_name().unwrap_or_default());
    fs::create_dir(site(SUBJECT_FOLDER))?;
    bind_read_only(emulator, &site(&kept))?;
    Ok(template.starting(&kept))
}

/// Shows files to a job.
#[derive(Default)]
struct View<'a> {
    named: Vec<&'a Path>,
    /// The folders and files on the way to those that the job's user could not pass.
    closed: BTreeSet<&'a Path>,
}

impl<'a> View<'a> {
    fn of(named: &'a BTreeSet<PathBuf>) -> Self {
        let named: Vec<_> = named.iter().map(PathBuf::as_path).collect();
        let closed = named.iter().flat_map(|path| named::closed_steps(path));
        let closed = closed.filter(|_| geteuid().is_root()).collect();
        Self { named, closed }
    }

    fn show_host(&self) -> Result<()> {
        self.show_root(Path::new("/"), &site("/"))?;
        for replaced in launch::TEMPORARY_FOLDERS.into_iter().chain(["/run"]) {
            let inside = self
                .named
                .iter()
                .filter_map(|path| path.strip_prefix(replaced).ok()?.iter().next());
            for name in inside.collect::<BTreeSet<_>>() {
                let source = Path::new(replaced).join(name);
                self.show(&source, &site(&source))?;
            }
        }
        // What the user opened to everyone and then named is meant to be written, like a log.
        for &path in &self.named {
            let is_open = path.metadata().is_ok_and(|metadata| metadata.mode() & 0o002 != 0);
            if is_open && path.canonicalize()? == path && site(path).exists() {
                bind(path, &site(path))?;
            }
        }
        Ok(())
    }

    fn show_root(&self, root: &Path, target: &Path) -> Result<()> {
        fs::create_dir_all(target)?;
        for entry in fs::read_dir(root)? {
            let name = entry?.file_name();
            if !launch::NOT_FROM_SYSROOT.iter().any(|own| name == *own) {
                self.show(&root.join(&name), &target.join(&name))?;
            }
        }
        Ok(())
    }

    fn show(&self, source: &Path, target: &Path) -> Result<()> {
        // What vanishes while we look, or cannot be looked at, is not needed.
        let Ok(metadata) = source.symlink_metadata() else { return Ok(()) };
        if metadata.is_symlink() {
            symlink(fs::read_link(source)?, target)?;
        } else if !self.closed.iter().any(|closed| closed.starts_with(source)) {
            bind_read_only(source, target)
                .or_else(|error| if source.exists() { Err(error) } else { Ok(()) })?;
        } else if metadata.is_dir() {
            // An open folder stands in for the closed one. What it holds keeps its permissions.
            fs::create_dir(target)?;
            for entry in fs::read_dir(source)? {
                let name = entry?.file_name();
                self.show(&source.join(&name), &target.join(&name))?;
            }
        } else if metadata.is_file() {
            fs::copy(source, target)?;
            named::open_like(target, source)?;
        }
        Ok(())
    }
}
