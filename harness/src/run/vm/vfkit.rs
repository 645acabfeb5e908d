//! Starts machines under Apple's Virtualization.framework, through vfkit.
//!
//! This is the one route to Rosetta that Apple documents. It has no snapshots, so every machine
//! boots, and no named serial ports, so the agent connects over vsock.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::ErrorKind,
    os::unix::{
        fs::symlink,
        net::{UnixListener, UnixStream},
    },
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};

use super::{
    Profile,
    channel::{BOOT_SILENCE, Channel, Lost},
    initramfs::BootFiles,
    launcher::Launcher,
    process::{CONSOLE_FILE, Process},
    protocol::Batch,
    system,
    translator::ROSETTA_TAG,
};
use crate::{error::Absent, fixtures::tool};

pub const MODULES: [&str; 2] = ["vmw_vsock_virtio_transport", "virtiofs"];
const VSOCK_PORT: u32 = 1024;
const SOCKET: &str = "agent";

pub struct Vfkit {
    pub program: PathBuf,
    pub profile: Profile,
    pub boot: BootFiles,
    pub work_disk: Option<PathBuf>,
    pub rosetta: bool,
    pub setup: Batch,
}

impl Vfkit {
    pub fn find() -> Result<PathBuf, Absent> {
        tool::find("vfkit", "on a Mac, run: brew install vfkit")
    }

    /// Every file is linked into `folder`, because vfkit's options cannot hold every path.
    fn args(&self, folder: &Path, trees: &[&Path]) -> Result<Vec<OsString>> {
        let link = |name: &str, target: &Path| {
            symlink(target, folder.join(name)).map(|()| folder.join(name).display().to_string())
        };
        let (kernel, initramfs) =
            (link("kernel", &self.boot.kernel)?, link("initramfs", &self.boot.initramfs)?);
        // The kernel hands `AGENT_VSOCK` to the agent as an environment variable.
        let cmdline = format!("{} AGENT_VSOCK={VSOCK_PORT}", self.profile.kernel_arguments("hvc0"));
        let mut args = vec![
            "--cpus".into(),
            self.profile.cpus.to_string(),
            "--memory".into(),
            self.profile.memory_mib.to_string(),
            "--bootloader".into(),
            format!("linux,kernel={kernel},initrd={initramfs},cmdline=\"{cmdline}\""),
        ];

        let work_disk = folder.join("work");
        match &self.work_disk {
            Some(empty) => fs::copy(empty, &work_disk).map(drop)?,
            None => File::create(&work_disk)?.set_len(1 << 20)?,
        }
        let mut devices = vec![
            format!("virtio-serial,logFilePath={}", folder.join(CONSOLE_FILE).display()),
            format!(
                "virtio-vsock,port={VSOCK_PORT},socketURL={},listen",
                folder.join(SOCKET).display()
            ),
            format!("virtio-blk,path={}", work_disk.display()),
        ];
        for (index, tree) in trees.iter().enumerate() {
            devices
                .push(format!("virtio-blk,path={},readonly", link(&format!("tree{index}"), tree)?));
        }
        devices.extend(self.rosetta.then(|| format!("rosetta,mountTag={ROSETTA_TAG}")));
        args.extend(devices.into_iter().flat_map(|device| ["--device".into(), device]));
        Ok(args.into_iter().map(OsString::from).collect())
    }
}

impl Launcher for Vfkit {
    fn launch(&self, trees: &[&Path]) -> Result<Channel> {
        // Not under TMPDIR, which on a Mac is nearly too long for a socket's address.
        let folder = tempfile::tempdir_in("/tmp")?;
        let listener = UnixListener::bind(folder.path().join(SOCKET))?;
        let args = self.args(folder.path(), trees)?;
        let mut process =
            Process::spawn(&self.program, &args, folder.path(), Vec::new())?.owning(folder);
        let socket = accept(&listener, &process)
            .map_err(|cause| Lost { cause: format!("{cause:#}"), console: process.stop() })?;
        let mut channel = Channel::new(process, socket)?;
        channel.carry_out(self.setup.clone()).context("the VM did not boot")?;
        channel.carry_out(system::wake()?)?;
        Ok(channel)
    }
}

fn accept(listener: &UnixListener, process: &Process) -> Result<UnixStream> {
    listener.set_nonblocking(true)?;
    let started = Instant::now();
    while process.is_running() && started.elapsed() < BOOT_SILENCE {
        match listener.accept() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                thread::sleep(Duration::from_millis(10))
            }
            accepted => return Ok(accepted?.0),
        }
    }
    bail!("the VM did not boot")
}
