//! Gives the guest the signals that the host caught, and those that its own instructions raise.

use elfuse_abi::signal::*;
use elfuse_cpu::Access;
use elfuse_host::guest_memory::{FaultCause, MemoryFault};
use elfuse_host::signal::{self as host, FAULT_SIGNALS};

use super::mask::LastFault;
use crate::Task;

impl Task {
    /// Whether delivering a caught signal would run a handler, and so end a call with `EINTR`.
    pub(crate) fn will_handle(&self, signal: Signal) -> bool {
        !self.mask_for_delivery().contains(signal)
            && self.process.actions.lock().get(signal).has_handler()
    }

    pub(crate) fn mask_for_delivery(&self) -> SignalSet {
        self.signals.waiting_mask.unwrap_or(self.signals.blocked)
    }

    /// For a caught signal that a debugger keeps from the guest.
    pub(crate) fn discard_caught(&mut self) {
        self.signals.waiting_mask = None;
        self.signals.apply_mask();
    }

    pub(crate) fn deliver_caught(&mut self, info: &SignalInfo) {
        let signal = info.signal();
        let mask = self.signals.waiting_mask.take().unwrap_or(self.signals.blocked);
        if mask.contains(signal) {
            self.signals.parked = self.signals.parked.with(signal) & FAULT_SIGNALS;
            // If a signal has been caught since, all the others are blocked already.
            let _ = self.signals.hold_all();
            host::put_back(info);
        } else {
            let action = self.process.actions.lock().take(signal);
            match action.handler {
                SIG_IGN => {}
                SIG_DFL if FAULT_SIGNALS.contains(signal) => self.die(info),
                // The handler was removed after the signal was caught.
                SIG_DFL => host::put_back(info),
                _ => self.enter_handler(info, &action, mask),
            }
        }
        self.signals.apply_mask();
    }

    /// Delivers a signal that the thread brought on itself, which it may not block or ignore.
    pub(crate) fn force_signal(&mut self, info: &SignalInfo) {
        let action = self.process.actions.lock().take(info.signal());
        if !action.has_handler() || self.signals.blocked.contains(info.signal()) {
            self.die(info);
        }
        self.enter_handler(info, &action, self.signals.blocked);
        self.signals.apply_mask();
    }

    fn enter_handler(&mut self, info: &SignalInfo, action: &SignalAction, mask: SignalSet) {
        self.trace_signal(info);
        if self.push_frame(info, action).is_err() {
            let overflow = SignalInfo::new(Signal::SEGV, SI_KERNEL, 0);
            if info.signal() == Signal::SEGV {
                self.die(&overflow);
            }
            return self.force_signal(&overflow);
        }
        let mask = if action.flags & SA_NODEFER == 0 { mask.with(info.signal()) } else { mask };
        self.signals.blocked = mask | action.mask;
    }

    pub(crate) fn die(&self, info: &SignalInfo) -> ! {
        self.trace_signal(info);
        host::die(info.signal())
    }

    pub(crate) fn raise_memory_fault(&mut self, fault: MemoryFault, access: Access) {
        let (signal, code) = match fault.cause {
            FaultCause::Unmapped => (Signal::SEGV, SEGV_MAPERR),
            FaultCause::Protection => (Signal::SEGV, SEGV_ACCERR),
            FaultCause::Bus => (Signal::BUS, BUS_ADRERR),
            FaultCause::Misaligned => (Signal::BUS, BUS_ADRALN),
        };
        let misaligned_pc = access == Access::Execute && fault.cause == FaultCause::Misaligned;
        let address = if misaligned_pc { 0 } else { fault.address };
        self.signals.last_fault = LastFault { address, syndrome: syndrome(fault.cause, access) };
        self.force_signal(&SignalInfo::new(signal, code, fault.address));
    }

    pub(crate) fn raise_undefined(&mut self) {
        self.signals.last_fault = LastFault::default();
        self.force_signal(&SignalInfo::new(Signal::ILL, ILL_ILLOPC, self.cpu.registers().pc));
    }

    pub(crate) fn raise_breakpoint(&mut self) {
        self.force_signal(&SignalInfo::new(Signal::TRAP, TRAP_BRKPT, self.cpu.registers().pc));
    }
}

/// `ESR_EL1` after a fault, from which runtimes learn whether it was a write.
fn syndrome(cause: FaultCause, access: Access) -> u64 {
    const INSTRUCTION_ABORT: u64 = 0x20 << 26;
    const PC_ALIGNMENT: u64 = 0x22 << 26;
    const DATA_ABORT: u64 = 0x24 << 26;
    const WIDE_INSTRUCTION: u64 = 1 << 25;
    const WRITE: u64 = 1 << 6;
    const TRANSLATION_FAULT: u64 = 0x07;
    const PERMISSION_FAULT: u64 = 0x0f;
    const ALIGNMENT_FAULT: u64 = 0x21;
    let status = match cause {
        FaultCause::Unmapped | FaultCause::Bus => TRANSLATION_FAULT,
        FaultCause::Protection => PERMISSION_FAULT,
        FaultCause::Misaligned => ALIGNMENT_FAULT,
    };
    WIDE_INSTRUCTION
        | match access {
            Access::Execute if cause == FaultCause::Misaligned => PC_ALIGNMENT,
            Access::Execute => INSTRUCTION_ABORT | status,
            Access::Read => DATA_ABORT | status,
            Access::Write => DATA_ABORT | WRITE | status,
        }
}
