//! Settings of the guest's under which the emulator could not start, and which are therefore
//! changed for the length of a host exec.

use elfuse_abi::SysResult;
use elfuse_abi::process::{
    ADDR_COMPAT_LAYOUT, Limit, PERSONALITY_QUERY, RLIMIT_NOFILE, RLIMIT_STACK,
};
use elfuse_host::process as host;

/// Enough for the host to allow the longest arguments that it ever does.
const STACK_LIMIT: u64 = 32 << 20;

/// The guest's values, of those that have been changed.
#[derive(Clone, Copy, Default)]
pub(crate) struct SetAside {
    pub stack_limit: Option<u64>,
    pub personality: Option<u32>,
    pub descriptor_limit: Option<u64>,
}

/// Changes a soft limit, and gives the old one.
fn change_limit(resource: u32, change: impl FnOnce(Limit) -> u64) -> SysResult {
    let old = host::limit(resource)?;
    host::set_limit(resource, Limit { soft: change(old), ..old })?;
    Ok(old.soft)
}

impl SetAside {
    /// The emulator needs descriptors, a stack, and more room for its environment than the guest's
    /// takes. A huge stack limit, though, has the host put it among the guest's addresses.
    pub fn limits(&mut self) -> SysResult<()> {
        self.stack_limit
            .get_or_insert(change_limit(RLIMIT_STACK, |old| old.hard.min(STACK_LIMIT))?);
        self.descriptor_limit.get_or_insert(change_limit(RLIMIT_NOFILE, |old| old.hard)?);
        Ok(())
    }

    /// The legacy layout too puts the emulator among the guest's addresses.
    pub fn layout(&mut self) -> SysResult<()> {
        let personality = host::personality(PERSONALITY_QUERY)? as u32;
        self.personality = Some(personality);
        host::personality(personality & !ADDR_COMPAT_LAYOUT)?;
        self.limits()
    }

    pub fn restore(&mut self) -> SysResult<()> {
        let Self { stack_limit, personality, descriptor_limit } = std::mem::take(self);
        for (resource, soft) in [(RLIMIT_STACK, stack_limit), (RLIMIT_NOFILE, descriptor_limit)] {
            soft.map(|soft| change_limit(resource, |_| soft)).transpose()?;
        }
        personality.map(host::personality).transpose().map(drop)
    }
}
