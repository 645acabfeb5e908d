//! Runs an x86-64 program through an AArch64 translator, as `binfmt_misc` does with its `P` flag.

use std::ffi::CString;

use elfuse_abi::{Errno, Fd};
use elfuse_host::process as host;

use super::{Command, Elf, Refusal};

const HOW_TO_GET_ONE: &str = "give --translator an AArch64 Linux build of one, such as \
     /usr/bin/qemu-x86_64 from Debian's qemu-user:arm64 (apt-get download qemu-user:arm64)";

/// What becomes of x86-64 programs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Translation {
    /// There is no translator. On an x86-64 host, a guest may still exec the host's own programs.
    #[default]
    Absent,
    Refused,
    /// The translator's absolute path on the host.
    Through(CString),
}

impl Translation {
    pub(crate) fn lacking() -> Refusal {
        refusal(&format!("which needs a translator: {HOW_TO_GET_ONE}"))
    }

    /// Opens the translator, and rewrites `command` so that it runs the program at `path`.
    pub(super) fn apply(&self, path: CString, command: &mut Command) -> Result<Elf, Refusal> {
        let translator = match self {
            Self::Through(translator) => translator,
            Self::Refused => {
                return Err(refusal("which --no-rosetta or ELFUSE_NO_ROSETTA refuses"));
            }
            Self::Absent => return Err(Self::lacking()),
        };
        let file = host::open_executable(Fd::CWD, translator, 0).map_err(Refusal::from);
        let elf = file.and_then(Elf::read).map_err(|cause| {
            refusal(&format!("and {translator:?} is no translator ({cause}): {HOW_TO_GET_ONE}"))
        })?;
        command.arguments.splice(..0, [translator.clone(), path]);
        command.is_translated = true;
        Ok(elf)
    }
}

fn refusal(detail: &str) -> Refusal {
    Refusal::new(Errno::ENOEXEC, format!("built for x86-64, not AArch64, {detail}"))
}
