//! The alternate signal stack.

use elfuse_abi::signal::{MINSIGSTKSZ, SS_AUTODISARM, SS_DISABLE, SS_ONSTACK, SignalStack};
use elfuse_abi::{Errno, SysResult};

use super::ThreadSignals;

impl ThreadSignals {
    fn is_on_stack(&self, sp: u64) -> bool {
        let SignalStack { base, flags, size, .. } = self.stack;
        flags & SS_AUTODISARM == 0 && sp > base && sp - base <= size
    }

    /// The stack as `sigaltstack` reports it to a thread whose stack pointer is `sp`.
    pub(super) fn reported_stack(&self, sp: u64) -> SignalStack {
        let state = match self.stack.size {
            0 => SS_DISABLE,
            _ if self.is_on_stack(sp) => SS_ONSTACK,
            _ => 0,
        };
        SignalStack { flags: state | self.stack.flags & SS_AUTODISARM, ..self.stack }
    }

    pub(super) fn set_stack(&mut self, new: SignalStack, sp: u64) -> SysResult<()> {
        Errno::EPERM.when(self.is_on_stack(sp))?;
        let new = SignalStack { padding: 0, ..new };
        self.stack = match new.flags & !SS_AUTODISARM {
            SS_DISABLE => SignalStack { base: 0, size: 0, ..new },
            0 | SS_ONSTACK if new.size < MINSIGSTKSZ && new != self.stack => {
                return Err(Errno::ENOMEM);
            }
            0 | SS_ONSTACK => new,
            _ => return Err(Errno::EINVAL),
        };
        Ok(())
    }

    /// Where the frame goes for a handler that asks for the alternate stack.
    pub(super) fn alternate_top(&self, sp: u64) -> u64 {
        let usable = self.stack.size != 0 && !self.is_on_stack(sp);
        if usable { self.stack.base.wrapping_add(self.stack.size) } else { sp }
    }
}
