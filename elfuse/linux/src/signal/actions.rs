//! What a process does on each signal.

use elfuse_abi::SysResult;
use elfuse_abi::signal::{SA_RESETHAND, SIG_DFL, SIG_IGN, Signal, SignalAction};
use elfuse_host::signal::{self as host, FAULT_SIGNALS};

/// An action that the guest has not set is the host's, which is looked up only when needed.
#[derive(Clone)]
pub(crate) struct Actions([Option<SignalAction>; Signal::COUNT]);

fn fault_signals() -> impl Iterator<Item = Signal> {
    Signal::all().filter(|&signal| FAULT_SIGNALS.contains(signal))
}

impl Actions {
    /// Takes over the actions that this process was started with, and starts catching faults.
    pub fn inherit() -> SysResult<Self> {
        host::set_fault_hook(elfuse_cpu::recover_fault);
        let mut actions = Self([None; Signal::COUNT]);
        for signal in fault_signals() {
            actions.set(signal, actions.get(signal))?;
        }
        Ok(actions)
    }

    pub fn get(&self, signal: Signal) -> SignalAction {
        self.0[signal.index()].unwrap_or_else(|| SignalAction {
            handler: if host::is_ignored(signal) { SIG_IGN } else { SIG_DFL },
            ..SignalAction::default()
        })
    }

    pub fn set(&mut self, signal: Signal, action: SignalAction) -> SysResult<()> {
        if FAULT_SIGNALS.contains(signal) && action.handler == SIG_IGN {
            // Ignoring a signal discards any that is pending.
            host::ignore(signal)?;
        }
        host::mirror_action(signal, &action)?;
        self.0[signal.index()] = Some(action);
        Ok(())
    }

    /// The action to take now, which a one-shot handler does not survive.
    pub fn take(&mut self, signal: Signal) -> SignalAction {
        let action = self.get(signal);
        if action.has_handler() && action.flags & SA_RESETHAND != 0 {
            let reset = self.set(signal, SignalAction { handler: SIG_DFL, ..action });
            reset.expect("a signal that has a handler can be reset");
        }
        action
    }

    /// `CLONE_CLEAR_SIGHAND`.
    pub fn clear_handlers(&mut self) {
        for signal in Signal::all() {
            let Some(action) = self.0[signal.index()] else { continue };
            let handler = if action.has_handler() { SIG_DFL } else { action.handler };
            let reset = self.set(signal, SignalAction { handler, ..SignalAction::default() });
            reset.expect("an action that was set can be set again");
        }
    }

    /// Undoes what the host's C library does to a signal of its own when it first starts a thread.
    pub fn reclaim_from_host_library(&self) {
        let signal = host::TAKEN_BY_LIBRARY;
        let action = self.0[signal.index()].unwrap_or_default();
        host::mirror_action(signal, &action).expect("the signal can be caught");
    }

    /// Lets a new program inherit that a fault signal is ignored. Until [`Self::resume`], a fault
    /// of guest memory is fatal.
    pub fn prepare_exec(&self) -> SysResult<()> {
        let mut ignored = fault_signals().filter(|&signal| self.get(signal).handler == SIG_IGN);
        ignored.try_for_each(|signal| host::ignore(signal).map(drop))
    }

    pub fn resume(&self) {
        for signal in fault_signals() {
            host::mirror_action(signal, &self.get(signal)).expect("the signal can be caught");
        }
    }
}
