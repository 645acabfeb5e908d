//! The state of a guest thread.

use elfuse_abi::signal::SignalSet;
use elfuse_abi::{Errno, SysResult};
use elfuse_host::Ptr;

/// One guest thread, owned by the host thread that runs it.
pub struct Task {
    pub identity: crate::Identity,
}

impl Task {
    /// Runs a blocking host call that swaps the signal mask while it waits, as `ppoll` does.
    /// `wait` is given the mask to hand to the host, or none if the guest's pointer is null.
    pub fn wait_with_mask(
        &mut self,
        mask: Ptr<SignalSet>,
        size: usize,
        wait: impl FnOnce(Option<&SignalSet>) -> SysResult,
    ) -> SysResult {
        if mask.is_null() {
            return wait(None);
        }
        Errno::EINVAL.when(size != size_of::<SignalSet>())?;
        wait(Some(&mask.read()?))
    }
}
