//! Follows a started job to its end: feeds it, reads it, and stops it at a limit.

use std::{
    io::{ErrorKind, PipeReader, PipeWriter, Read, Write},
    os::{fd::AsFd, unix::net::UnixStream},
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use rustix::{
    event::{PollFd, PollFlags, poll},
    io::{Errno, ioctl_fionbio},
    process::{Pid, WaitOptions, wait},
};

use super::{
    census,
    enclosure::Enclosure,
    process::{self, Started},
};
use crate::run::{Captured, Ending, Outcome, command::protocol::Request, launch};

/// How often a job's processes and memory are counted.
const CENSUS_INTERVAL: Duration = Duration::from_millis(100);
/// With many processes a count is slow, and the next waits this many times as long as it took.
const CENSUS_SPACING: u32 = 5;

pub struct Supervisor<'a> {
    harness: &'a UnixStream,
    /// Readable when a child has ended.
    child_signal: UnixStream,
}

impl<'a> Supervisor<'a> {
    pub fn new(harness: &'a UnixStream) -> Result<Self> {
        let (child_signal, handler_end) = UnixStream::pair()?;
        child_signal.set_nonblocking(true)?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, handler_end)?;
        process::unblock_child_signal();
        Ok(Self { harness, child_signal })
    }

    /// No process of the job is left when this returns.
    pub fn follow(
        &self,
        job: Started,
        request: &Request,
        enclosure: &impl Enclosure,
    ) -> Result<Outcome> {
        let start = Instant::now();
        let mut input = Input::new(job.stdin, &request.stdin)?;
        let mut outputs = [Output::new("stdout", job.stdout)?, Output::new("stderr", job.stderr)?];
        let ending = self.watch(job.leader, request.timeout, &mut input, &mut outputs);
        let duration = start.elapsed();
        enclosure.sweep(job.leader);
        outputs.iter_mut().for_each(Output::read);
        let ending = outputs.iter().find_map(Output::excess).unwrap_or(ending?);
        let [stdout, stderr] = outputs.map(|output| output.captured);
        Ok(Outcome { stdout, stderr, duration, ..Outcome::bare(ending) })
    }

    fn watch(
        &self,
        leader: Pid,
        timeout: Duration,
        input: &mut Input,
        outputs: &mut [Output; 2],
    ) -> Result<Ending> {
        let start = Instant::now();
        let mut next_census = CENSUS_INTERVAL;
        loop {
            input.write();
            self.sleep(next_census.min(timeout).saturating_sub(start.elapsed()), input, outputs)?;
            outputs.iter_mut().for_each(Output::read);
            if let Some(ending) =
                self.reap(leader).or_else(|| outputs.iter().find_map(Output::excess))
            {
                return Ok(ending);
            }
            if start.elapsed() >= timeout {
                return Ok(Ending::Timeout);
            }
            let now = start.elapsed();
            if now >= next_census {
                if let Some(limit) = census::excess() {
                    return Ok(Ending::OverLimit(limit));
                }
                next_census = now + CENSUS_INTERVAL.max((start.elapsed() - now) * CENSUS_SPACING);
            }
        }
    }

    /// Waits until there is something to do, for at most `limit`.
    fn sleep(&self, limit: Duration, input: &Input, outputs: &[Output; 2]) -> Result<()> {
        let pipes = outputs.iter().filter_map(|output| Some(output.pipe.as_ref()?.as_fd()));
        let mut waits: Vec<_> = [self.harness.as_fd(), self.child_signal.as_fd()]
            .into_iter()
            .chain(pipes)
            .map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN))
            .chain(input.pipe.iter().map(|pipe| PollFd::new(pipe, PollFlags::OUT)))
            .collect();
        match poll(&mut waits, Some(&limit.try_into()?)) {
            // The harness says nothing during a job, unless by hanging up.
            Ok(_) if !waits[0].revents().is_empty() => bail!("the harness is gone"),
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// Collects the children that have ended, orphans included, and tells if `leader` is one.
    fn reap(&self, leader: Pid) -> Option<Ending> {
        let _ = (&self.child_signal).read(&mut [0; 64]);
        // Bounded, or a job that sheds orphans fast enough would outlast its deadline.
        for _ in 0..census::MOST_PROCESSES {
            let (child, status) = wait(WaitOptions::NOHANG).ok()??;
            if child == leader {
                let signal =
                    status.terminating_signal().map(|signal| Ending::Signal(linux_signal(signal)));
                return signal.or(status.exit_status().map(|code| Ending::Exit(code as u8)));
            }
        }
        None
    }
}

/// Linux's number for a fatal signal of the host.
fn linux_signal(signal: i32) -> u8 {
    match signal {
        libc::SIGBUS => 7,
        libc::SIGUSR1 => 10,
        libc::SIGUSR2 => 12,
        libc::SIGIO => 29,
        libc::SIGSYS => 31,
        same => same as u8,
    }
}

struct Input<'a> {
    pipe: Option<PipeWriter>,
    rest: &'a [u8],
}

impl<'a> Input<'a> {
    fn new(pipe: PipeWriter, rest: &'a [u8]) -> Result<Self> {
        ioctl_fionbio(&pipe, true)?;
        Ok(Self { pipe: Some(pipe), rest })
    }

    /// Writes what fits, and closes the pipe after the last byte.
    fn write(&mut self) {
        let Some(pipe) = &mut self.pipe else { return };
        match pipe.write(self.rest) {
            Ok(count) => self.rest = &self.rest[count..],
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => self.rest = &[],
        }
        if self.rest.is_empty() {
            self.pipe = None;
        }
    }
}

struct Output {
    name: &'static str,
    pipe: Option<PipeReader>,
    captured: Captured,
}

impl Output {
    fn new(name: &'static str, pipe: PipeReader) -> Result<Self> {
        ioctl_fionbio(&pipe, true)?;
        Ok(Self { name, pipe: Some(pipe), captured: Captured::default() })
    }

    /// Reads what is there, without waiting for more.
    fn read(&mut self) {
        let Some(pipe) = &self.pipe else { return };
        let bytes = &mut self.captured.bytes;
        let room = Captured::LIMIT - bytes.len();
        if pipe.take(room as u64 + 1).read_to_end(bytes).is_ok() {
            self.captured.truncated = bytes.len() > Captured::LIMIT;
            bytes.truncate(Captured::LIMIT);
            self.pipe = None;
        }
    }

    fn excess(&self) -> Option<Ending> {
        self.captured.truncated.then(|| launch::printed_too_much(self.name))
    }
}
