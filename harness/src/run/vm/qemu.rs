//! QEMU's command line.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    os::{fd::OwnedFd, unix::net::UnixStream},
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::{Profile, channel::Channel, initramfs::BootFiles, process::Process};
use crate::{digest, error::Absent, fixtures::tool, run::Arch};

/// How many trees a machine can hold. Slot 0 is for the working folder's disk.
pub const TREE_SLOTS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Accelerator {
    /// KVM, or Hypervisor.framework on a Mac.
    Hardware,
    Software,
}

impl Accelerator {
    /// The fastest that this host seems to have for such a machine.
    pub fn best(arch: Arch, profile: &Profile) -> Self {
        let wanted = env::var_os("HARNESS_NO_ACCELERATION").is_none() && !profile.nested;
        let present = || cfg!(target_os = "macos") || has_kvm();
        if wanted && arch.to_string() == env::consts::ARCH && present() {
            Self::Hardware
        } else {
            Self::Software
        }
    }
}

fn has_kvm() -> bool {
    // Some cloud hosts have a /dev/kvm without the CPU's help, which runs only adapted kernels.
    let cpu = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let assisted = cfg!(not(target_arch = "x86_64"))
        || cpu.split_whitespace().any(|flag| matches!(flag, "vmx" | "svm"));
    assisted && File::options().read(true).write(true).open("/dev/kvm").is_ok()
}

#[derive(Debug, Clone)]
pub struct Qemu {
    pub program: PathBuf,
    pub arch: Arch,
    pub accelerator: Accelerator,
    pub profile: Profile,
    pub boot: BootFiles,
    pub work_disk: Option<PathBuf>,
}

pub enum Start<'a> {
    /// From the kernel, taking QMP commands on `monitor`. QEMU works in `folder`.
    Boot {
        monitor: OwnedFd,
        folder: &'a Path,
    },
    Restore {
        snapshot: File,
    },
}

impl Qemu {
    pub fn find(arch: Arch) -> Result<PathBuf, Absent> {
        let package = match arch {
            Arch::Aarch64 => "qemu-system-arm",
            Arch::X86_64 => "qemu-system-x86",
        };
        let remedy =
            format!("install it (Debian: apt install {package}; macOS: brew install qemu)");
        tool::find(&format!("qemu-system-{arch}"), &remedy)
    }

    /// Equal for machines that can restore each other's snapshots.
    pub fn key(&self) -> Result<String> {
        let program = self.program.metadata()?;
        let build = format!("{:?} {} {:?}", self.program, program.len(), program.modified()?);
        let args = self.args(&[]);
        Ok(digest::key(args.iter().map(|arg| arg.as_encoded_bytes()).chain([build.as_bytes()])))
    }

    pub fn start(&self, start: Start<'_>, trees: &[&Path]) -> Result<Channel> {
        let (socket, agents_end) = UnixStream::pair()?;
        let (option, descriptor, folder): (&[&str], _, _) = match start {
            Start::Boot { monitor, folder } => {
                (&["-chardev", "socket,id=qmp,fd=4", "-mon", "qmp,mode=control"], monitor, folder)
            }
            Start::Restore { snapshot } => {
                (&["-incoming", "fd:4"], snapshot.into(), Path::new("/"))
            }
        };
        let mut args = self.args(trees);
        args.extend(option.iter().map(OsString::from));
        let descriptors = vec![agents_end.into(), descriptor];
        Channel::new(Process::spawn(&self.program, &args, folder, descriptors)?, socket)
    }

    fn args(&self, trees: &[&Path]) -> Vec<OsString> {
        let (machine, emulated_cpu, console) = match self.arch {
            Arch::Aarch64 if self.profile.nested => {
                ("virt,gic-version=3,virtualization=on", "neoverse-n1", "ttyAMA0")
            }
            Arch::Aarch64 => ("virt,gic-version=max", "neoverse-n1", "ttyAMA0"),
            Arch::X86_64 => ("q35,sata=off,smbus=off", "max,la57=off", "ttyS0"),
        };
        let (accelerator, cpu) = match self.accelerator {
            Accelerator::Hardware if cfg!(target_os = "macos") => ("hvf", "host"),
            Accelerator::Hardware => ("kvm", "host"),
            Accelerator::Software => ("tcg", emulated_cpu),
        };
        let Profile { cpus, memory_mib, .. } = &self.profile;
        let hardware = format!(
            "-nodefaults -no-user-config -no-reboot -display none -serial stdio \
             -machine {machine} -accel {accelerator} -cpu {cpu} -smp {cpus} -m {memory_mib} \
             -chardev socket,id=agent,fd=3 -device virtio-serial-pci,max_ports=2 \
             -device virtserialport,chardev=agent"
        );
        let mut args: Vec<OsString> = hardware.split_whitespace().map(OsString::from).collect();

        args.extend(["-append".into(), self.profile.kernel_arguments(console).into()]);
        args.extend(["-kernel".into(), self.boot.kernel.clone().into()]);
        args.extend(["-initrd".into(), self.boot.initramfs.clone().into()]);

        // Every slot has a device even when it has no disk, so that one snapshot serves all.
        for slot in 0..=TREE_SLOTS {
            let drive = match (slot, &self.work_disk) {
                (0, Some(disk)) => format!("{},snapshot=on", raw_file(disk)),
                (0, None) => "driver=null-co,read-zeroes=on".into(),
                _ => match trees.get(slot - 1) {
                    Some(disk) => format!("{},readonly=on", raw_file(disk)),
                    None => "driver=null-co,read-zeroes=on,readonly=on".into(),
                },
            };
            args.extend(["-drive".into(), format!("if=none,id=disk{slot},{drive}").into()]);
            args.extend([
                "-device".into(),
                format!("virtio-blk-pci,drive=disk{slot},num-queues=1").into(),
            ]);
        }
        args
    }
}

/// Within an option, QEMU reads a doubled comma as a comma.
fn raw_file(path: &Path) -> String {
    format!("format=raw,file={}", path.to_string_lossy().replace(',', ",,"))
}
