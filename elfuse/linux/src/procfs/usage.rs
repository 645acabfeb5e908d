//! How much memory a guest uses. The host's own totals count the emulator too.

use elfuse_abi::{Pid, SysResult};

use super::maps::{Mapping, Maps};

/// In bytes.
#[derive(Debug, Default)]
pub(super) struct Usage {
    pub mapped: u64,
    pub data: u64,
    pub stack: u64,
    pub code: u64,
    pub anonymous: u64,
    pub file: u64,
    pub shared: u64,
}

impl Usage {
    pub(super) fn of(pid: Pid) -> SysResult<Self> {
        let mut usage = Self::default();
        for (mapping, amounts) in Maps::with_amounts(pid)?.entries() {
            let amount = |wanted| {
                amounts.iter().find(|(name, _)| *name == wanted).map_or(0, |found| found.1)
            };
            usage.add(&mapping, amount("Rss"), amount("Anonymous"));
        }
        Ok(usage)
    }

    fn add(&mut self, mapping: &Mapping, resident: u64, anonymous: u64) {
        let size = mapping.range.end - mapping.range.start;
        self.mapped += size;
        match mapping.permissions {
            _ if mapping.name == b"[stack]" => self.stack += size,
            [_, b'w', _, b'p'] => self.data += size,
            [_, b'-', b'x', _] => self.code += size,
            _ => {}
        }
        self.anonymous += anonymous;
        let backed = if mapping.is_shared_memory() { &mut self.shared } else { &mut self.file };
        *backed += resident.saturating_sub(anonymous);
    }

    pub(super) fn resident(&self) -> u64 {
        self.anonymous + self.file + self.shared
    }
}
