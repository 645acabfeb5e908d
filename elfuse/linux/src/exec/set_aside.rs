//! Settings of the guest's under which the emulator could not start, and which are therefore
//! changed for the length of a host exec.

use elfuse_abi::SysResult;
use elfuse_abi::process::{
    ADDR_COMPAT_LAYOUT, Limit, PERSONALITY_QUERY, RLIMIT_NOFILE, RLIMIT_STACK,
};
use elfuse_host::process as host;

/// Under this stack limit the host leaves the guest's addresses alone.
const HARMLESS_STACK_LIMIT: u64 = 1 << 40;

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
    /// A huge stack limit, or the legacy layout, has the host put the emulator among the guest's
    /// addresses.
    pub fn layout(&mut self) -> SysResult<()> {
        self.stack_limit =
            Some(change_limit(RLIMIT_STACK, |old| old.soft.min(HARMLESS_STACK_LIMIT))?);
        let personality = host::personality(PERSONALITY_QUERY)? as u32;
        self.personality = Some(personality);
        host::personality(personality & !ADDR_COMPAT_LAYOUT).map(drop)
    }

    /// The kernel needs no descriptor to load a program, but the emulator and the host's loader do.
    pub fn descriptors(&mut self) {
        self.descriptor_limit = change_limit(RLIMIT_NOFILE, |old| old.hard).ok();
    }

    pub fn restore(&mut self) -> SysResult<()> {
        let Self { stack_limit, personality, descriptor_limit } = std::mem::take(self);
        for (resource, soft) in [(RLIMIT_STACK, stack_limit), (RLIMIT_NOFILE, descriptor_limit)] {
            soft.map(|soft| change_limit(resource, |_| soft)).transpose()?;
        }
        personality.map(host::personality).transpose().map(drop)
    }
}
