//! The harness's end of one sandbox.

use std::{
    fs,
    net::Shutdown,
    os::{
        fd::OwnedFd,
        unix::{net::UnixStream, process::CommandExt},
    },
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use rustix::process::{getegid, geteuid};

use super::protocol::{self, Reply, Report, Request, SANDBOX_NAME, Setup};
use crate::run::{Ending, Outcome, launch};

/// How long past a job's deadline its sandbox may stay silent.
const GRACE: Duration = Duration::from_secs(120);

pub struct Connection {
    stream: UnixStream,
    sandbox: Child,
}

impl Connection {
    pub fn open(setup: &Setup) -> Result<Self> {
        let (stream, far_end) = UnixStream::pair()?;
        let sandbox = Command::new(this_program()?)
            .arg0(SANDBOX_NAME)
            .stdin(OwnedFd::from(far_end))
            .stdout(Stdio::null())
            .spawn()?;
        let connection = Self { stream, sandbox };
        protocol::send(&connection.stream, setup)?;
        loop {
            match protocol::receive(&connection.stream).context("the sandbox ended early")? {
                Reply::Ready => return Ok(connection),
                Reply::Failed(cause) => bail!(cause),
                Reply::Done(_) => bail!("the sandbox answered before it was asked"),
                Reply::MapIds => {
                    map_ids(connection.sandbox.id()).context("cannot map a namespace's ids")?;
                    protocol::send(&connection.stream, &())?;
                }
            }
        }
    }

    pub fn run(&mut self, request: &Request) -> Result<Report> {
        self.stream.set_read_timeout(request.timeout.checked_add(GRACE))?;
        protocol::send(&self.stream, request).context("the sandbox is gone")?;
        match protocol::receive(&self.stream) {
            Ok(Reply::Done(report)) => Ok(report),
            Ok(Reply::Failed(cause)) => bail!(cause),
            Ok(Reply::Ready | Reply::MapIds) => bail!("the sandbox started twice"),
            // Without namespaces a job can kill its parent.
            Err(error) => {
                let cause = format!("the sandbox stopped answering: {error}");
                let ending = Ending::MachineLost { cause, console: String::new() };
                Ok(Report { outcome: Outcome::bare(ending), reusable: false })
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let _ = self.stream.shutdown(Shutdown::Both);
        let _ = self.sandbox.wait();
    }
}

/// On Linux this stays the running program even if a build replaces its file.
fn this_program() -> Result<PathBuf> {
    if cfg!(target_os = "linux") {
        Ok("/proc/self/exe".into())
    } else {
        Ok(std::env::current_exe()?)
    }
}

/// Root keeps every id, and its jobs become the contract's user. Anyone else appears as that user.
fn map_ids(process: u32) -> Result<()> {
    let write = |name: &str, text: &str| fs::write(format!("/proc/{process}/{name}"), text);
    let (users, groups) = (own_ranges("uid_map")?, own_ranges("gid_map")?);
    let has_user =
        |&(first, count): &(u64, u64)| (first..first + count).contains(&launch::USER.into());
    if geteuid().is_root() && users.iter().any(has_user) {
        for (name, ranges) in [("uid_map", users), ("gid_map", groups)] {
            let rows = ranges.iter().map(|(first, count)| format!("{first} {first} {count}\n"));
            write(name, &rows.collect::<String>())?;
        }
    } else {
        write("setgroups", "deny")?;
        write("uid_map", &format!("{} {} 1", launch::USER, geteuid().as_raw()))?;
        write("gid_map", &format!("{} {} 1", launch::GROUP, getegid().as_raw()))?;
    }
    Ok(())
}

/// The first id and the length of each range of ids that exists for this process.
fn own_ranges(map: &str) -> Result<Vec<(u64, u64)>> {
    let text = fs::read_to_string(format!("/proc/self/{map}"))?;
    let numbers = text.split_whitespace().map(str::parse).collect::<Result<Vec<u64>, _>>()?;
    Ok(numbers.chunks_exact(3).map(|row| (row[0], row[2])).collect())
}
