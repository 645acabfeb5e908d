//! The two files that a machine boots from: the kernel, and an initramfs with the agent.

use std::{
    fs::{self, File},
    io::{BufWriter, Cursor},
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::{Image, kernel::Kernel};
use crate::{
    digest,
    fixtures::{Build, Cache, Libc, Link, Toolchain},
    run::Arch,
};

macro_rules! agent_sources {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/qemu/agent/", $name)))),*]
    };
}

const AGENT: [(&str, &str); 8] = agent_sources![
    "main.c", "agent.h", "boot.c", "files.c", "job.c", "traces.c", "views.c", "wire.c"
];

/// What the harness uses of a kernel, where it is not built in.
const MODULES: [&str; 12] = [
    "virtio_pci",
    "virtio_console",
    "virtio_blk",
    "squashfs",
    "overlay",
    "crc32c_generic",
    "ext4",
    "vfat",
    "nls_cp437",
    "nls_ascii",
    "nls_iso8859-1",
    "nls_utf8",
];

const FOLDER: u32 = 0o040_755;
const PROGRAM: u32 = 0o100_755;

#[derive(Debug, Clone)]
pub struct BootFiles {
    pub kernel: PathBuf,
    pub initramfs: PathBuf,
}

impl BootFiles {
    pub fn prepare(cache: &Cache, image: &Image, extra_modules: &[&str]) -> Result<Self> {
        let kernel = Kernel::fetch(cache, image)?;
        let modules: Vec<_> = MODULES
            .iter()
            .chain(extra_modules)
            .copied()
            .chain(image.modules.iter().map(|name| &**name))
            .collect();
        let key =
            digest::key([&kernel.key, &image.arch.to_string(), &agent_key(), &modules.join(" ")]);
        let fill = |entry: &Path| {
            let files = Self::within(entry);
            fs::write(&files.kernel, kernel.bootable(image.arch)?)?;
            let mut members = vec![
                ("init".to_owned(), PROGRAM, fs::read(build_agent(cache, image.arch)?)?),
                ("modules".to_owned(), FOLDER, Vec::new()),
            ];
            for (order, module) in kernel.modules(&modules)?.into_iter().enumerate() {
                members.push((
                    format!("modules/{order:03}-{}", module.name),
                    PROGRAM,
                    module.content,
                ));
            }
            let members = members.into_iter().map(|(name, mode, content)| {
                (cpio::NewcBuilder::new(&name).mode(mode), Cursor::new(content))
            });
            cpio::write_cpio(members, BufWriter::new(File::create(&files.initramfs)?))?
                .into_inner()?;
            Ok(())
        };
        Ok(Self::within(&cache.sealed_entry("boot", &key, fill)?))
    }

    fn within(folder: &Path) -> Self {
        Self { kernel: folder.join("kernel"), initramfs: folder.join("initramfs") }
    }
}

fn agent_key() -> String {
    digest::key(AGENT.map(|(_, source)| source))
}

fn build_agent(cache: &Cache, arch: Arch) -> Result<PathBuf> {
    let sources = tempfile::tempdir()?;
    for (name, source) in AGENT {
        fs::write(sources.path().join(name), source)?;
    }
    let [main, others @ ..] = AGENT.map(|(name, _)| name);
    let units = others.into_iter().filter(|name| name.ends_with(".c"));
    Toolchain::new(cache).build(&Build {
        source: sources.path().join(main),
        arch,
        libc: Libc::Musl,
        link: Link::Static,
        cflags: units.chain(["-Wall", "-Wextra", "-Werror"]).map(str::to_owned).collect(),
        include: Vec::new(),
    })
}
