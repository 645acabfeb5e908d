//! The guest's memory as the debugger sees it: with breakpoints written in, but hidden.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use elfuse_host::debug::Memory;

use crate::task::Process;

/// The immediate that tells the debugger's `BRK` from the guest's own.
pub(super) const MARK: u16 = 0x6462;
pub(super) const INSTRUCTION: u32 = 0xd420_0000 | (MARK as u32) << 5;

type Word = [u8; 4];

pub(super) struct PatchedMemory {
    memory: Memory,
    process: Arc<Process>,
    /// What each breakpoint replaced.
    originals: BTreeMap<u64, Word>,
}

impl PatchedMemory {
    pub(super) fn open(process: Arc<Process>) -> io::Result<Self> {
        Ok(Self { memory: Memory::open()?, process, originals: BTreeMap::new() })
    }

    pub(super) fn read(&self, start: u64, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.memory.read(start, bytes)?;
        for (&address, original) in &self.originals {
            for (address, &byte) in (address..).zip(original) {
                if let Some(slot) = bytes.get_mut(address.wrapping_sub(start) as usize) {
                    *slot = byte;
                }
            }
        }
        Ok(length)
    }

    pub(super) fn write(&mut self, start: u64, bytes: &[u8]) -> io::Result<()> {
        let lifted = self.remove_all();
        let written = self.poke(start, bytes);
        self.insert_all(&lifted);
        written
    }

    pub(super) fn insert(&mut self, address: u64) -> io::Result<()> {
        let mut original = Word::default();
        self.read(address, &mut original)?;
        self.poke(address, &INSTRUCTION.to_le_bytes())?;
        self.originals.insert(address, original);
        Ok(())
    }

    /// Says whether there was one.
    pub(super) fn remove(&mut self, address: u64) -> bool {
        let Some(original) = self.originals.remove(&address) else { return false };
        // The guest may have unmapped or overwritten the code since.
        let mut now = Word::default();
        if self.memory.read(address, &mut now).is_ok() && now == INSTRUCTION.to_le_bytes() {
            let _ = self.poke(address, &original);
        }
        true
    }

    /// Gives their addresses.
    pub(super) fn remove_all(&mut self) -> Vec<u64> {
        let mut addresses: Vec<_> = self.originals.keys().copied().collect();
        addresses.retain(|&address| self.remove(address));
        addresses
    }

    /// Leaves out those whose code has gone.
    pub(super) fn insert_all(&mut self, addresses: &[u64]) {
        addresses.iter().for_each(|&address| _ = self.insert(address));
    }

    fn poke(&self, start: u64, bytes: &[u8]) -> io::Result<()> {
        self.memory.write(start, bytes)?;
        self.process.memory.lock().contents_changed(&(start..start + bytes.len() as u64));
        Ok(())
    }
}
