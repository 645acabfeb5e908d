//! Boots a machine once, saves it in the cache, and starts copies of it.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    os::unix::net::UnixStream,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::{
    channel::Channel,
    launcher::Launcher,
    protocol::Batch,
    qemu::{Accelerator, Qemu, Start},
    system,
};
use crate::{digest, fixtures::Cache, progress};

const KIND: &str = "snapshots";
const STATE: &str = "state";
/// Marks a machine that could not be booted and restored with hardware acceleration.
const UNACCELERATED: &str = "unaccelerated";

pub struct Snapshot {
    qemu: Qemu,
    cache: Cache,
    key: String,
    /// The steps that the saved machine has carried out.
    setup: Batch,
    state: PathBuf,
}

impl Snapshot {
    /// Also returns a first copy, which proves the snapshot good.
    pub fn prepare(cache: &Cache, qemu: Qemu, setup: &Batch) -> Result<(Self, Channel)> {
        let software = Qemu { accelerator: Accelerator::Software, ..qemu.clone() };
        let key = qemu.key()?;
        let accelerated = qemu.accelerator == Accelerator::Hardware;
        if !accelerated || cache.path().join(UNACCELERATED).join(&key).exists() {
            return Self::proven(cache, software, setup);
        }
        Self::proven(cache, qemu, setup).or_else(|failure| {
            let proven = Self::proven(cache, software, setup)?;
            let cause = format!("{failure:#}");
            let note = cache
                .entry(UNACCELERATED, &key, |note| Ok(fs::write(note.join("cause"), cause)?))?;
            eprintln!(
                "Hardware acceleration failed, so the VM is emulated; see {}",
                note.display()
            );
            Ok(proven)
        })
    }

    fn proven(cache: &Cache, qemu: Qemu, setup: &Batch) -> Result<(Self, Channel)> {
        let key = digest::key([qemu.key()?.as_bytes(), setup.bytes()]);
        let mut snapshot =
            Self { qemu, cache: cache.clone(), key, setup: setup.clone(), state: PathBuf::new() };
        snapshot.ensure_saved()?;
        let copy = snapshot.launch(&[]).or_else(|_| {
            // It is intact, but may come from a host with another CPU.
            cache.discard(KIND, &snapshot.key)?;
            snapshot.ensure_saved()?;
            snapshot.launch(&[])
        })?;
        Ok((snapshot, copy))
    }

    fn ensure_saved(&mut self) -> Result<()> {
        let entry = self.cache.sealed_entry(KIND, &self.key, |entry| self.boot_and_save(entry))?;
        self.state = entry.join(STATE);
        Ok(())
    }

    fn boot_and_save(&self, folder: &Path) -> Result<()> {
        let _step = progress::step(&format!("Booting Linux for {}", self.qemu.arch));
        let (monitor, qemus_end) = UnixStream::pair()?;
        let mut channel =
            self.qemu.start(Start::Boot { monitor: qemus_end.into(), folder }, &[])?;
        channel.carry_out(self.setup.clone()).context("the VM did not boot")?;
        save(monitor, folder)
            .map_err(|cause| channel.give_up(format!("cannot save the VM: {cause:#}")).into())
    }
}

impl Launcher for Snapshot {
    fn launch(&self, trees: &[&Path]) -> Result<Channel> {
        let snapshot = File::open(&self.state).context("cannot open the VM's snapshot")?;
        let mut channel = self.qemu.start(Start::Restore { snapshot }, trees)?;
        channel.carry_out(system::wake()?).context("cannot restore the VM")?;
        Ok(channel)
    }
}

/// Migrates the machine into `folder`, which is QEMU's working folder.
fn save(monitor: UnixStream, folder: &Path) -> Result<()> {
    const POLL: Duration = Duration::from_millis(10);
    const MAX_POLLS: usize = 30_000;
    monitor.set_read_timeout(Some(Duration::from_secs(300)))?;
    let mut replies = BufReader::new(&monitor).lines();
    let mut execute = |command: &str, arguments: Value| -> Result<Value> {
        writeln!(&monitor, "{}", json!({ "execute": command, "arguments": arguments }))?;
        loop {
            let mut reply: Value = serde_json::from_str(&replies.next().context("QEMU exited")??)?;
            ensure!(reply["error"].is_null(), "{}", reply["error"]["desc"]);
            if let Some(result) = reply.get_mut("return") {
                return Ok(result.take());
            }
        }
    };
    execute("qmp_capabilities", json!({}))?;
    execute("migrate-set-parameters", json!({ "max-bandwidth": 1_u64 << 40 }))?;
    // QEMU reports success before `cat` has finished, so the rename is what marks the end.
    execute("migrate", json!({ "uri": format!("exec:cat >part && mv part {STATE}") }))?;
    for _ in 0..MAX_POLLS {
        let migration = execute("query-migrate", json!({}))?;
        ensure!(migration["status"] != "failed", "{}", migration["error-desc"]);
        if migration["status"] == "completed" && folder.join(STATE).exists() {
            return Ok(());
        }
        thread::sleep(POLL);
    }
    bail!("QEMU did not finish")
}
