//! Choosing, block by block, between the interpreter and translated code.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use elfuse_host::Lock;
use elfuse_host::code_memory::CodeMemory;
use elfuse_host::guest_memory::untagged;

use super::cache::Cache;
use super::profile::{Profile, Thresholds, Tier};
use super::thread::{INTERRUPTED, Owner, STALE};
use super::x64::{Departure, Features, Modes, Trampolines};
use crate::decode::Decoder;
use crate::executable::{ExecutableMemory, Fetcher};
use crate::identity::CACHE_LINE_BYTES;
use crate::interpreter::Interpreter;
use crate::machine::{Outcome, Stop};
use crate::{Cpu, Exit, Interrupt, Registers};

/// Translated code first assumes that addresses have no tags, and faults on those that do. After
/// this many faults that the interpreter does not share, it strips them.
const NEEDLESS_FAULT_LIMIT: u32 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub thresholds: Thresholds,
    pub cache_bytes: usize,
    pub features: Features,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            thresholds: Thresholds { translation: 10, optimisation: 4096 },
            cache_bytes: 128 << 20,
            features: Features::detect(),
        }
    }
}

impl Settings {
    /// Optimises everything before it first runs.
    pub fn eager() -> Self {
        Self { thresholds: Thresholds { translation: 0, optimisation: 0 }, ..Self::default() }
    }
}

/// What the CPUs of one process share.
pub struct Jit {
    cache: Lock<Cache>,
    profile: Profile,
    trampolines: Trampolines,
}

impl Jit {
    pub fn for_this_host(eager: bool) -> io::Result<Self> {
        Self::new(if eager { Settings::eager() } else { Settings::default() })
    }

    pub fn new(settings: Settings) -> io::Result<Self> {
        if !Features::has_minimum() {
            return Err(io::Error::other("this processor lacks LAHF in 64-bit mode"));
        }
        let mut memory = CodeMemory::new(settings.cache_bytes + Profile::BYTES)?;
        let profile = Profile::new(memory.split_off(Profile::BYTES), settings.thresholds);
        let cache = Cache::new(memory, settings.features)?;
        Ok(Self { trampolines: cache.toolkit.trampolines, cache: Lock::new(cache), profile })
    }

    pub fn create_cpu(
        self: Arc<Self>,
        registers: Registers,
        executable: Arc<ExecutableMemory>,
    ) -> Box<dyn Cpu> {
        Box::new(JitCpu::new(self, registers, executable))
    }

    pub fn invalidate(&self, range: Range<u64>) {
        if !range.is_empty() {
            self.cache.lock().invalidate(range, &self.profile);
        }
    }

    #[cfg(test)]
    pub fn flushes(&self) -> usize {
        self.cache.lock().flushes
    }
}

pub struct JitCpu {
    jit: Arc<Jit>,
    owner: Owner,
    fetcher: Fetcher,
    decoder: Decoder<Interpreter>,
    /// The cache has at least these.
    modes: Modes,
    needless_faults: u32,
}

impl JitCpu {
    pub fn new(jit: Arc<Jit>, registers: Registers, executable: Arc<ExecutableMemory>) -> Self {
        let owner = Owner::new(registers, &jit.trampolines);
        jit.cache.lock().threads.push(owner.thread().clone());
        let (fetcher, decoder) = (Fetcher::new(executable), Decoder::new());
        Self { jit, owner, fetcher, decoder, modes: Modes::default(), needless_faults: 0 }
    }

    fn widen(&mut self, change: impl Fn(&mut Modes)) {
        change(&mut self.modes);
        self.jit.cache.lock().widen(change);
    }

    /// The translation of `pc`, if it has or deserves one.
    #[inline]
    fn find_code(&mut self, pc: u64, site: Option<usize>) -> Option<usize> {
        if !self.jit.profile.visit(pc) {
            return None;
        }
        let known = if site.is_none() { self.owner.find_target(pc) } else { None };
        known.or_else(|| self.consult_cache(pc, self.jit.profile.tier_for(pc), site))
    }

    #[inline(never)]
    fn consult_cache(&mut self, pc: u64, tier: Tier, site: Option<usize>) -> Option<usize> {
        let mut cache = self.jit.cache.lock();
        cache.translate(pc, tier, &mut self.fetcher, &self.jit.profile);
        // After a request the jump may be gone.
        let code = cache.enter(pc, site.filter(|_| !self.owner.thread().has_requests()))?;
        if site.is_none() {
            self.owner.add_target(pc, code);
        }
        Some(code)
    }

    /// Returns whether the thread was interrupted.
    #[cold]
    fn serve_requests(&mut self) -> bool {
        // Whoever is discarding translations holds the lock until they are gone.
        let _cache = self.jit.cache.lock();
        if self.owner.thread().take_request(STALE) {
            self.owner.clear_targets();
        }
        self.owner.thread().take_request(INTERRUPTED)
    }

    #[expect(unsafe_code, reason = "runs generated code")]
    fn run_code(&mut self, code: usize) -> Departure {
        let float_control = self.owner.registers().float.fpcr & Modes::FLOAT_CONTROLS;
        if float_control & !self.modes.float_control != 0 {
            self.widen(|modes| modes.float_control |= float_control);
        }
        // SAFETY: `run` found the code in this thread's cache after it last served requests.
        let reason = unsafe { self.owner.enter(&self.jit.trampolines, code) };
        reason.map_or(Departure::LookUp, |reason| self.jit.trampolines.departure(reason))
    }

    fn interpret_one(&mut self) -> Outcome {
        self.owner.interpreter().step(&mut self.fetcher, &mut self.decoder).map(drop)
    }

    fn retry_after_fault(&mut self) -> Outcome {
        self.interpret_one()?;
        self.needless_faults = self.needless_faults.saturating_add(1);
        if self.needless_faults == NEEDLESS_FAULT_LIMIT {
            self.widen(|modes| modes.tagged_addresses = true);
        }
        Ok(())
    }

    fn settle(&self, outcome: Outcome) -> Option<Exit> {
        match outcome {
            Err(Stop::Exit(exit)) => return Some(exit),
            Err(Stop::CodeChanged(line)) => {
                self.jit.invalidate(line..line.saturating_add(CACHE_LINE_BYTES))
            }
            Err(Stop::NeedsInterpreter) | Ok(()) => {}
        }
        None
    }
}

impl Cpu for JitCpu {
    fn run(&mut self) -> Exit {
        self.owner.interpreter().resume();
        let mut origin = None;
        loop {
            if self.owner.thread().has_requests() {
                origin = None;
                if self.serve_requests() {
                    return Exit::Interrupted;
                }
            }
            let outcome = match self
                .find_code(self.owner.registers().pc, origin.take())
                .map(|code| self.run_code(code))
            {
                None => self.owner.interpreter().run_block(&mut self.fetcher, &mut self.decoder),
                Some(Departure::SystemCall) => return Exit::SystemCall,
                Some(Departure::Promotion) => {
                    self.consult_cache(self.owner.registers().pc, Tier::Optimised, None);
                    continue;
                }
                Some(Departure::Interpret) => self.interpret_one(),
                Some(Departure::Fault) => self.retry_after_fault(),
                Some(Departure::Link(jump)) => {
                    origin = Some(jump);
                    continue;
                }
                Some(Departure::LookUp) => {
                    let pc = &mut self.owner.interpreter().registers.pc;
                    *pc = untagged(*pc);
                    continue;
                }
            };
            if let Some(exit) = self.settle(outcome) {
                return exit;
            }
        }
    }

    fn step(&mut self) -> Exit {
        let outcome = self.interpret_one();
        self.settle(outcome).unwrap_or(Exit::Interrupted)
    }

    fn registers(&self) -> &Registers {
        self.owner.registers()
    }

    fn registers_mut(&mut self) -> &mut Registers {
        &mut self.owner.interpreter().registers
    }

    fn interrupt(&self) -> Arc<dyn Interrupt> {
        self.owner.thread().clone()
    }

    fn after_fork(&mut self) {
        self.jit.cache.lock().threads.retain(|thread| Arc::ptr_eq(thread, self.owner.thread()));
    }
}

impl Drop for JitCpu {
    fn drop(&mut self) {
        self.jit.cache.lock().threads.retain(|thread| !Arc::ptr_eq(thread, self.owner.thread()));
    }
}
