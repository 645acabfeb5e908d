//! Has an AArch64 kernel hand x86-64 programs to a translator, through binfmt_misc.

use std::{env, fs, path::Path, slice};

use anyhow::Result;

use super::{
    Image, Translator,
    protocol::{Batch, Owner},
    system,
};
use crate::{
    error::{Absent, Usage},
    fixtures::Packages,
    run::launch,
};

pub const MODULE: &str = "binfmt_misc";
/// The name of the share that vfkit puts Rosetta in.
pub const ROSETTA_TAG: &str = "rosetta";

const PLACE: &str = "/run/translator";
const REGISTRY: &str = "/proc/sys/fs/binfmt_misc";
/// The start of an x86-64 ELF file, and a mask that admits both fixed and relocatable programs.
const MAGIC: &str = r"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x3e\x00";
const MASK: &str =
    r"\xff\xff\xff\xff\xff\xfe\xfe\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff";

pub fn rosetta_available() -> Result<(), Absent> {
    let absent =
        |what: &str, remedy: &str| Err(Absent { what: what.into(), remedy: remedy.into() });
    if (env::consts::OS, env::consts::ARCH) != ("macos", "aarch64") {
        return absent("Rosetta exists only on Apple Silicon Macs", "run this mode on one");
    }
    if !Path::new("/Library/Apple/usr/libexec/oah").exists() {
        return absent("Rosetta is not installed", "run: softwareupdate --install-rosetta");
    }
    Ok(())
}

pub fn install(
    steps: &mut Batch,
    translator: &Translator,
    packages: &Packages,
    image: &Image,
) -> Result<()> {
    let (path, flags) = match translator {
        Translator::Rosetta => {
            system::mount_new(steps, ROSETTA_TAG, "virtiofs", PLACE, 0, "");
            (format!("{PLACE}/rosetta"), "F")
        }
        Translator::Packaged { package, program, preserve_argv0 } => {
            let tree = packages.tree(image, slice::from_ref(package))?;
            let content = fs::read(tree.path.join(program.trim_start_matches('/')))
                .map_err(|cause| Usage(format!("cannot read {program} in {package}: {cause}")))?;
            steps.write(PLACE, &content, launch::PROGRAM_PERMISSIONS, Owner::ROOT);
            (PLACE.to_owned(), if *preserve_argv0 { "PF" } else { "F" })
        }
    };
    system::mount_new(steps, MODULE, MODULE, REGISTRY, 0, "");
    let rule = format!(":x86_64:M::{MAGIC}:{MASK}:{path}:{flags}");
    steps.write(&format!("{REGISTRY}/register"), rule.as_bytes(), 0o200, Owner::ROOT);
    Ok(())
}
