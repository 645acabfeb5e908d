//! A temporary folder with all that a run needs, readable by an unprivileged user.

use std::{
    fs::{self, Permissions},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use harness::{
    fixtures::{Build, Cache, Image, Libc, Link, Packages, Toolchain},
    run::{Arch, launch},
};
use tempfile::TempDir;

use crate::inputs;

/// A way to run a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peer {
    Native,
    Qemu,
    Elfuse,
}

impl Peer {
    pub const ALL: [Self; 3] = [Self::Native, Self::Qemu, Self::Elfuse];
}

pub struct Stage {
    folder: TempDir,
    cache: Cache,
    pub qemu_version: String,
}

impl Stage {
    pub fn new(packages: &[String], programs: &Path, elfuse: &Path) -> Result<Self> {
        let (folder, cache) = (tempfile::tempdir()?, Cache::open()?);
        let images = Image::builtin();
        let tree = |arch: Arch, packages: &[String]| {
            Packages::new(&cache).tree(&images[&format!("debian-13-{arch}")], packages)
        };
        let tools = tree(Arch::X86_64, &["qemu-user".into(), "time".into()])?;
        let stage = Self {
            qemu_version: tools.packages["qemu-user"].clone(),
            folder,
            cache: cache.clone(),
        };

        for arch in [Arch::Aarch64, Arch::X86_64] {
            stage.copy(&tree(arch, packages)?.path, &arch.to_string())?;
        }
        stage.copy(&tools.path.join("usr/bin/qemu-aarch64"), "qemu")?;
        stage.copy(&tools.path.join("usr/bin/time"), "time")?;
        stage.copy(elfuse, "elfuse")?;
        stage.copy(programs, "programs")?;
        inputs::write(stage.folder.path())?;
        duct::cmd!("chmod", "-R", "a+rX", stage.folder.path()).run()?;
        Ok(stage)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn copy(&self, source: &Path, name: &str) -> Result<()> {
        duct::cmd!("cp", "-RH", source, self.path(name)).run()?;
        Ok(())
    }

    /// The words that run `command` under `peer`.
    pub fn command_line(&self, peer: Peer, command: &[String]) -> Result<Vec<PathBuf>> {
        let (name, arguments) = command.split_first().context("the command is empty")?;
        let arch = if peer == Peer::Native { Arch::X86_64 } else { Arch::Aarch64 };
        let root = self.path(&arch.to_string());
        let program = root.join("usr/bin").join(name);
        if name.ends_with(".c") {
            fs::copy(self.compile(name, arch)?, &program)?;
            fs::set_permissions(&program, Permissions::from_mode(0o755))?;
        }
        let mut words = match peer {
            Peer::Native if name.ends_with(".c") || name == "busybox" => Vec::new(),
            Peer::Native => self.native_loader(),
            Peer::Qemu => {
                vec![self.path("qemu"), "-cpu".into(), "neoverse-n1".into(), "-L".into(), root]
            }
            Peer::Elfuse => vec![self.path("elfuse"), "--sysroot".into(), root],
        };
        words.push(program);
        words.extend(arguments.iter().map(PathBuf::from));
        Ok(words)
    }

    /// Words to put first, so that the last line of stderr is the peak resident size in KiB.
    /// Linux would charge a child of this process with this process's own size.
    pub fn memory_meter(&self) -> Vec<PathBuf> {
        [self.native_loader(), vec![self.path("time"), "--format=%M".into()]].concat()
    }

    /// Runs a program with the packages' C library rather than the host's.
    fn native_loader(&self) -> Vec<PathBuf> {
        let libraries = self.path(&Arch::X86_64.to_string()).join("usr/lib/x86_64-linux-gnu");
        vec![libraries.join("ld-linux-x86-64.so.2"), "--library-path".into(), libraries]
    }

    fn compile(&self, name: &str, arch: Arch) -> Result<PathBuf> {
        Toolchain::new(&self.cache).build(&Build {
            source: self.path("programs").join(name),
            arch,
            libc: Libc::Musl,
            link: Link::Static,
            cflags: Vec::new(),
            include: Vec::new(),
        })
    }

    pub fn command(&self, words: &[PathBuf]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.folder.path()).env_clear();
        command.env("HOME", self.folder.path());
        if nix::unistd::geteuid().is_root() {
            command.uid(launch::USER).gid(launch::GROUP);
        }
        command
    }
}
