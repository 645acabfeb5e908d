//! A thread's signal mask, and the host mask that stands for it.

use elfuse_abi::signal::{SignalSet, SignalStack};
use elfuse_abi::{Errno, SysResult};
use elfuse_host::Ptr;
use elfuse_host::signal::{self as host, FAULT_SIGNALS};

use crate::Task;

/// What the kernel remembers of a thread's last fault, and puts in every later frame.
#[derive(Clone, Copy, Default)]
pub(super) struct LastFault {
    pub address: u64,
    pub syndrome: u64,
}

#[derive(Clone)]
pub(crate) struct ThreadSignals {
    pub blocked: SignalSet,
    /// Fault signals that a process sent while the guest blocks them. The host blocks those too,
    /// and only for as long as they are pending.
    pub(super) parked: SignalSet,
    /// The mask of a `sigsuspend` or the like that a signal has just ended.
    pub(super) waiting_mask: Option<SignalSet>,
    pub(super) stack: SignalStack,
    pub(super) last_fault: LastFault,
}

impl ThreadSignals {
    /// Takes over the mask that this process was started with.
    pub fn inherit() -> Self {
        let blocked = host::mask();
        let blocks_faults = blocked & FAULT_SIGNALS != SignalSet::EMPTY;
        let signals = Self {
            blocked,
            parked: if blocks_faults { host::pending() & FAULT_SIGNALS } else { SignalSet::EMPTY },
            waiting_mask: None,
            stack: SignalStack::DISABLED,
            last_fault: LastFault::default(),
        };
        if blocks_faults {
            signals.apply_mask();
        }
        signals
    }

    /// The state of a new thread or process, which may be unable to use this thread's stack.
    pub fn for_child(&self, keeps_stack: bool) -> Self {
        let stack = if keeps_stack { self.stack } else { SignalStack::DISABLED };
        Self { parked: SignalSet::EMPTY, stack, ..self.clone() }
    }

    fn host_mask(&self, mask: SignalSet) -> SignalSet {
        mask & (!FAULT_SIGNALS | self.parked)
    }

    /// Fails, to be restarted, if a caught signal has to be delivered first.
    pub(super) fn set_blocked(&mut self, mask: SignalSet) -> SysResult<()> {
        host::set_mask(&self.host_mask(mask))?;
        self.blocked = mask & !SignalSet::UNSTOPPABLE;
        Ok(())
    }

    /// Keeps signals away until [`Self::apply_mask`]. Fails like [`Self::set_blocked`].
    pub fn hold_all(&self) -> SysResult {
        host::set_mask(&self.host_mask(SignalSet::ALL))
    }

    /// Makes the host's mask stand for the guest's again.
    pub fn apply_mask(&self) {
        // This fails only if a signal has been caught, and delivering that comes back here.
        let _ = host::set_mask(&self.host_mask(self.blocked));
    }

    /// Unblocks on the host the fault signals that the guest has since consumed.
    #[inline]
    pub fn release_parked(&mut self) {
        if self.parked != SignalSet::EMPTY {
            self.parked = self.parked & host::pending();
            self.apply_mask();
        }
    }
}

impl Task {
    /// Runs a blocking host call that swaps the signal mask while it waits, as `ppoll` does.
    /// `wait` is given the mask to hand to the host, or none if the guest's pointer is null.
    pub(crate) fn wait_with_mask(
        &mut self,
        mask: Ptr<SignalSet>,
        size: usize,
        wait: impl FnOnce(Option<&SignalSet>) -> SysResult,
    ) -> SysResult {
        if mask.is_null() {
            return wait(None);
        }
        Errno::EINVAL.when(size != size_of::<SignalSet>())?;
        let mask = mask.read()? & !SignalSet::UNSTOPPABLE;
        let result = wait(Some(&self.signals.host_mask(mask)));
        if result == Err(Errno::EINTR) && host::is_caught() {
            self.signals.waiting_mask = Some(mask);
        }
        result
    }
}
