//! Where new machines come from.

use std::path::Path;

use anyhow::Result;

use super::{
    Hypervisor, Image, Translator, VmOptions,
    channel::Channel,
    disks,
    initramfs::BootFiles,
    protocol::Batch,
    qemu::{Accelerator, Qemu},
    snapshot::Snapshot,
    translator,
    vfkit::{self, Vfkit},
};
use crate::fixtures::Cache;

pub trait Launcher: Send + Sync {
    /// A running machine that has carried out its setup, with `trees` in its disk slots.
    fn launch(&self, trees: &[&Path]) -> Result<Channel>;
}

/// Fetches and builds what the cache lacks. Also returns a first machine, with no trees.
pub fn prepare(
    cache: &Cache,
    image: &Image,
    options: &VmOptions,
    setup: Batch,
) -> Result<(Box<dyn Launcher>, Channel)> {
    let profile = options.profile.clone();
    let work_disk = disks::for_work(cache, options.filesystem)?;
    let mut modules = Vec::from_iter(options.translator.is_some().then_some(translator::MODULE));
    match options.hypervisor {
        Hypervisor::Qemu => {
            let qemu = Qemu {
                program: Qemu::find(image.arch)?,
                arch: image.arch,
                accelerator: Accelerator::best(image.arch, &profile),
                profile,
                boot: BootFiles::prepare(cache, image, &modules)?,
                work_disk,
            };
            let (snapshot, first) = Snapshot::prepare(cache, qemu, &setup)?;
            Ok((Box::new(snapshot), first))
        }
        Hypervisor::Vfkit => {
            modules.extend(vfkit::MODULES);
            let vfkit = Vfkit {
                program: Vfkit::find()?,
                profile,
                boot: BootFiles::prepare(cache, image, &modules)?,
                work_disk,
                rosetta: options.translator == Some(Translator::Rosetta),
                setup,
            };
            let first = vfkit.launch(&[])?;
            Ok((Box::new(vfkit), first))
        }
    }
}
