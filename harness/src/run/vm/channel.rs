//! The conversation with one machine's agent. Every wait on it ends, whatever the guest does.

use std::{
    collections::VecDeque,
    io::{ErrorKind, Read, Write},
    os::unix::net::UnixStream,
    time::Duration,
};

use anyhow::{Result, bail};
use rustix::event::{PollFd, PollFlags, poll};

use super::{
    clock::{FairClock, TICK},
    process::Process,
    protocol::{Batch, Event},
};

/// How long a working agent may be silent. It sends a pulse several times a second.
const SILENCE: Duration = Duration::from_secs(10);
/// How long a kernel may take to start the agent.
pub const BOOT_SILENCE: Duration = Duration::from_secs(60);

/// The machine is beyond use.
#[derive(Debug, thiserror::Error)]
#[error("{cause}; its console ends with:\n{console}")]
pub struct Lost {
    pub cause: String,
    pub console: String,
}

pub struct Channel {
    process: Process,
    socket: UnixStream,
    clock: FairClock,
    last_heard: Duration,
    patience: Duration,
    unsent: VecDeque<u8>,
    /// The start of an event that has not fully arrived.
    partial: Vec<u8>,
    events: VecDeque<Event>,
    buffer: Box<[u8]>,
}

impl Channel {
    pub fn new(process: Process, socket: UnixStream) -> Result<Self> {
        socket.set_nonblocking(true)?;
        Ok(Self {
            clock: FairClock::new(process.id()),
            process,
            socket,
            last_heard: Duration::ZERO,
            patience: BOOT_SILENCE,
            unsent: VecDeque::new(),
            partial: Vec::new(),
            events: VecDeque::new(),
            buffer: vec![0; 256 << 10].into(),
        })
    }

    pub fn is_open(&self) -> bool {
        self.process.is_running()
    }

    /// How long the machine has had to run.
    pub fn now(&mut self) -> Duration {
        self.clock.now()
    }

    pub fn send(&mut self, batch: &Batch) {
        self.last_heard = self.now();
        self.unsent.extend(batch.bytes());
    }

    /// The next event, or `None` after a short wait.
    pub fn next(&mut self) -> Result<Option<Event>, Lost> {
        if self.events.is_empty() {
            self.transfer().map_err(|cause| self.give_up(cause.to_string()))?;
        }
        Ok(self.events.pop_front())
    }

    /// Carries out steps that must all succeed. Returns the kernel's release, if they ask for it.
    pub fn carry_out(&mut self, mut steps: Batch) -> Result<Option<String>> {
        steps.sync();
        self.send(&steps);
        let mut release = None;
        loop {
            match self.next()? {
                Some(Event::Failed(cause)) => bail!(self.give_up(format!("the VM {cause}"))),
                Some(Event::Kernel(text)) => release = Some(text),
                Some(Event::Done { .. }) => return Ok(release),
                _ => {}
            }
        }
    }

    /// Stops the machine. A panic on its console says more than the `symptom` that was seen here.
    pub fn give_up(&mut self, symptom: String) -> Lost {
        let console = self.process.stop();
        let panic =
            console.lines().find_map(|line| line.split_once("Kernel panic - not syncing: "));
        let cause = panic.map_or(symptom, |(_, reason)| format!("the kernel panicked: {reason}"));
        Lost { cause, console }
    }

    fn transfer(&mut self) -> Result<()> {
        let mut progress = self.write()?;
        let room = if self.unsent.is_empty() { PollFlags::empty() } else { PollFlags::OUT };
        let _ =
            poll(&mut [PollFd::new(&self.socket, PollFlags::IN | room)], Some(&TICK.try_into()?));
        progress |= self.read()?;

        let now = self.now();
        if progress {
            self.last_heard = now;
        } else if now - self.last_heard > self.patience {
            bail!("the VM hung: it was silent for {} s", self.patience.as_secs());
        }
        Ok(())
    }

    fn write(&mut self) -> Result<bool> {
        if self.unsent.is_empty() {
            return Ok(false);
        }
        let size = transferred(self.socket.write(self.unsent.as_slices().0))?;
        self.unsent.drain(..size);
        Ok(size > 0)
    }

    fn read(&mut self) -> Result<bool> {
        let size = transferred(self.socket.read(&mut self.buffer))?;
        self.partial.extend_from_slice(&self.buffer[..size]);
        let mut stream = &self.partial[..];
        loop {
            match Event::take(&mut stream) {
                Ok(Some(event)) => self.events.push_back(event),
                Ok(None) => break,
                Err(what) => bail!("the VM's agent sent {what}"),
            }
            self.patience = SILENCE;
        }
        self.partial = stream.to_vec();
        Ok(size > 0)
    }
}

fn transferred(result: std::io::Result<usize>) -> Result<usize> {
    match result {
        Ok(size @ 1..) => Ok(size),
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {
            Ok(0)
        }
        _ => bail!("the VM stopped"),
    }
}
