//! A sandbox's first process. It outlives the warden, and the harness, to clear up after them.

use std::{
    io,
    os::{fd::AsFd, unix::net::UnixStream},
};

use anyhow::Result;
use rustix::{
    event::{PollFd, PollFlags, poll},
    process::{Signal, WaitOptions, kill_process, setsid, waitpid},
};

use super::{enclosure::Enclosure, process, shared, warden};
use crate::run::command::protocol::{self, Reply, SANDBOX_NAME, Setup};

/// Becomes a sandbox, and never returns, if a [`CommandRunner`](crate::run::command::CommandRunner)
/// started this process. Call it first in `main`, before there are threads.
pub fn serve_if_asked() {
    if std::env::args_os().next().is_none_or(|name| name != SANDBOX_NAME) {
        return;
    }
    process::forget_inheritance();
    let Ok(stream) = io::stdin().as_fd().try_clone_to_owned().map(UnixStream::from) else {
        std::process::exit(1);
    };
    exit(&stream, serve(&stream))
}

fn exit(stream: &UnixStream, result: Result<()>) -> ! {
    if let Err(error) = &result {
        // The harness may be gone, which is what the error is then about.
        let _ = protocol::send(stream, &Reply::Failed(format!("{error:#}")));
    }
    std::process::exit(result.is_err().into())
}

fn serve(stream: &UnixStream) -> Result<()> {
    // Signals meant for the harness must not keep this process from clearing up.
    setsid()?;
    let setup: Setup = protocol::receive(stream)?;
    #[cfg(target_os = "linux")]
    if setup.isolate {
        let host = super::isolated::leave_host(stream)?;
        return keep(stream, || super::isolated::Isolated::new(&setup, host));
    }
    let scratch = shared::Scratch::new()?;
    keep(stream, || shared::Shared::new(&setup, scratch.path()))
}

/// Runs a warden in a child until either it or the harness is gone.
fn keep<E: Enclosure>(stream: &UnixStream, enclose: impl FnOnce() -> Result<E>) -> Result<()> {
    // This pipe ends when the warden does.
    let (life, held_by_warden) = io::pipe()?;
    let Some(warden) = process::fork()? else {
        exit(stream, enclose().and_then(|enclosure| warden::serve(stream, enclosure)))
    };
    drop(held_by_warden);
    // Asking for nothing leaves the requests to the warden, and still reports a hang-up. macOS
    // reports none, so there the warden is left to notice.
    let mut ends = [PollFd::new(&life, PollFlags::IN), PollFd::new(stream, PollFlags::empty())];
    let _ = poll(&mut ends, None);
    // In a pid namespace this takes every process along.
    let _ = kill_process(warden, Signal::KILL);
    waitpid(Some(warden), WaitOptions::empty())?;
    Ok(())
}
