//! Watchpoints. They need every access looked at, so they run on an interpreter of their own
//! whatever the back end.

use std::ops::Range;
use std::sync::Arc;

use elfuse_host::guest_memory::untagged;

use crate::decode::Decoder;
use crate::executable::{ExecutableMemory, Fetcher};
use crate::interpreter::Interpreter;
use crate::machine::{Outcome, Stop};
use crate::{Access, Exit, Registers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watchpoint {
    pub bytes: Range<u64>,
    pub on_read: bool,
    pub on_write: bool,
}

/// What an interpreter looks out for, which is usually nothing.
#[derive(Default)]
pub struct Watches {
    points: Vec<Watchpoint>,
    hit: Option<Watchpoint>,
}

impl Watches {
    /// Stops the instruction, as a fault would, if it is about to touch what is watched.
    #[inline(always)]
    pub fn check(&mut self, address: u64, bytes: u64, access: Access) -> Outcome {
        if self.points.is_empty() { Ok(()) } else { self.search(untagged(address), bytes, access) }
    }

    pub fn check_update(&mut self, address: u64, bytes: u64) -> Outcome {
        self.check(address, bytes, Access::Write)?;
        self.check(address, bytes, Access::Read)
    }

    #[cold]
    fn search(&mut self, start: u64, bytes: u64, access: Access) -> Outcome {
        let is_touched = |point: &&Watchpoint| {
            let wanted = if access == Access::Write { point.on_write } else { point.on_read };
            wanted && start < point.bytes.end && point.bytes.start < start + bytes
        };
        self.hit = self.points.iter().find(is_touched).cloned();
        if self.hit.is_some() { Err(Stop::Exit(Exit::Interrupted)) } else { Ok(()) }
    }
}

/// Why [`Watcher::run`] stopped.
pub enum Watched {
    Exit(Exit),
    /// `pc` is at the instruction, which has not completed.
    Hit(Watchpoint),
    /// The instructions in the cache line at this address may have changed.
    CodeChanged(u64),
}

/// Its exclusive monitor lasts from run to run, so that a debugger can step through atomic loops.
pub struct Watcher {
    interpreter: Interpreter,
    fetcher: Fetcher,
    decoder: Decoder<Interpreter>,
}

impl Watcher {
    pub(crate) fn new(executable: Arc<ExecutableMemory>) -> Self {
        Self {
            interpreter: Interpreter::new(Registers::default()),
            fetcher: Fetcher::new(executable),
            decoder: Decoder::new(),
        }
    }

    /// Asks `should_stop` after every instruction.
    pub fn run(
        &mut self,
        registers: &mut Registers,
        points: Vec<Watchpoint>,
        should_stop: impl Fn() -> bool,
    ) -> Watched {
        let interpreter = &mut self.interpreter;
        interpreter.registers.clone_from(registers);
        interpreter.watches.points = points;
        let outcome = loop {
            match interpreter.step(&mut self.fetcher, &mut self.decoder) {
                Err(Stop::CodeChanged(line)) => break Watched::CodeChanged(line),
                Err(Stop::Exit(exit)) => break Watched::Exit(exit),
                _ if should_stop() => break Watched::Exit(Exit::Interrupted),
                _ => {}
            }
        };
        registers.clone_from(&interpreter.registers);
        interpreter.watches.hit.take().map_or(outcome, Watched::Hit)
    }
}
