//! The host's signal handler, and the one signal that it holds for each thread.

#![expect(unsafe_code, reason = "a signal handler")]

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::sync::atomic::Ordering;

use elfuse_abi::SysResult;
use elfuse_abi::signal::{
    SA_NOCLDSTOP, SA_NOCLDWAIT, SA_RESTART, SA_RESTORER, SA_SIGINFO, SI_TKILL, SIG_IGN, Signal,
    SignalAction, SignalInfo, SignalSet,
};

use super::calls::{FAULTS_ARE_BLOCKED, queue_to_process, queue_to_thread, swap_mask, tgkill};
use crate::arch::Doorway;
use crate::call::host_calls;
use crate::guest_memory::HostFault;
use crate::{arch, process};

/// Access to guest memory relies on catching these, so the host neither ignores nor blocks them.
pub const FAULT_SIGNALS: SignalSet = SignalSet::EMPTY.with(Signal::SEGV).with(Signal::BUS);

/// glibc installs a handler for this signal when it starts its first thread.
pub const TAKEN_BY_LIBRARY: Signal = Signal::new(33).unwrap();

/// Takes a fault of guest memory and says whether it did.
static FAULT_HOOK: OnceLock<fn(&mut HostFault) -> bool> = OnceLock::new();

thread_local! {
    static INTERRUPT: Cell<Option<*const (dyn Fn() + Sync)>> = const { Cell::new(None) };
    /// Shut while this thread holds a signal that the guest has yet to be given.
    pub(crate) static DOORWAY: Doorway = const { Doorway::new() };
    static INFO: Cell<SignalInfo> = const { Cell::new(SignalInfo::new(Signal::KILL, 0, 0)) };
}

host_calls! {
    fn sigaction(signal: Signal, new: Option<&SignalAction>, old: Option<&mut SignalAction>)
        = plain SYS_rt_sigaction(signal, new, old, size_of::<SignalSet>());
}

/// The hook must be async-signal-safe.
pub fn set_fault_hook(hook: fn(&mut HostFault) -> bool) {
    FAULT_HOOK.get_or_init(|| hook);
}

/// While `body` runs, `interrupt` is called whenever this thread catches a signal. It must be
/// async-signal-safe.
pub fn with_interrupt(interrupt: impl Fn() + Sync + 'static, body: impl FnOnce()) {
    struct Unset;
    impl Drop for Unset {
        fn drop(&mut self) {
            INTERRUPT.set(None);
        }
    }
    let _unset = Unset;
    INTERRUPT.set(Some(&raw const interrupt));
    body();
}

#[inline]
pub fn is_caught() -> bool {
    DOORWAY.with(|doorway| doorway.shut.load(Ordering::Acquire))
}

/// Takes the signal that this thread holds. All others stay blocked until its mask is next set.
#[inline]
pub fn take_caught() -> Option<SignalInfo> {
    is_caught().then(|| {
        let info = INFO.get();
        DOORWAY.with(|doorway| doorway.shut.store(false, Ordering::Release));
        info
    })
}

/// Whether the host ignores a signal, as it may have been told to before this program started.
pub fn is_ignored(signal: Signal) -> bool {
    let mut action = SignalAction::default();
    sigaction(signal, None, Some(&mut action)).is_ok() && action.handler == SIG_IGN
}

/// Makes the host treat a signal as the guest's `action` asks.
pub fn mirror_action(signal: Signal, action: &SignalAction) -> SysResult {
    let mut host = SignalAction {
        handler: action.handler,
        flags: action.flags & (SA_NOCLDSTOP | SA_NOCLDWAIT | SA_RESTART) | SA_SIGINFO | SA_RESTORER,
        restorer: (arch::return_from_handler as *const ()).addr() as u64,
        mask: SignalSet::ALL,
    };
    if action.has_handler() || FAULT_SIGNALS.contains(signal) {
        host.handler = (handle as *const ()).addr() as u64;
    }
    sigaction(signal, Some(&host), None)
}

/// Really ignores one of the [`FAULT_SIGNALS`], for the next program to inherit.
pub fn ignore(signal: Signal) -> SysResult {
    sigaction(signal, Some(&SignalAction { handler: SIG_IGN, ..SignalAction::default() }), None)
}

/// Gives a caught signal back to the host kernel.
pub fn put_back(info: &SignalInfo) {
    let (pid, signal) = (process::id(), info.signal());
    // Only the first thread may queue to the process a signal that the kernel or `kill` sent.
    if info.code == SI_TKILL || queue_to_process(pid, signal, info).is_err() {
        // A full queue loses the signal, as it would have when it was sent.
        let _ = queue_to_thread(pid, process::thread_id(), signal, info);
    }
}

/// Ends the process in such a way that its parent sees it killed by `signal`.
pub fn die(signal: Signal) -> ! {
    const SHELL_SIGNAL_BASE: i32 = 128;
    let _ = sigaction(signal, Some(&SignalAction::default()), None);
    swap_mask(SignalSet::ALL.without(signal));
    let _ = tgkill(process::id(), process::thread_id(), signal.number());
    // The first process of a pid namespace cannot signal itself to death.
    process::exit(SHELL_SIGNAL_BASE + signal.number())
}

extern "C" fn handle(number: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: these are the arguments of an `SA_SIGINFO` handler.
    let fault = unsafe { HostFault::new(number, info, context) };
    if fault.zip(FAULT_HOOK.get()).is_some_and(|(mut fault, hook)| hook(&mut fault)) {
        return;
    }
    // SAFETY: the kernel wrote both, and the host's `siginfo_t` is laid out like the guest's.
    let (info, context) =
        unsafe { (*info.cast::<SignalInfo>(), &mut *context.cast::<libc::ucontext_t>()) };
    DOORWAY.with(|doorway| doorway.turn_back(context));
    // SAFETY: the kernel's signal set is the first word of the C library's.
    let mask = unsafe { &mut *(&raw mut context.uc_sigmask).cast::<SignalSet>() };
    *mask = *mask | !FAULT_SIGNALS;
    if is_caught() {
        // Only a fault signal gets here. If it is a fault of the emulator's own, it will strike
        // again while blocked, and the kernel will end the process.
        *mask = mask.with(info.signal());
        FAULTS_ARE_BLOCKED.set(true);
        put_back(&info);
        return;
    }
    INFO.set(info);
    DOORWAY.with(|doorway| doorway.shut.store(true, Ordering::Release));
    if let Some(interrupt) = INTERRUPT.get() {
        // SAFETY: `with_interrupt` unsets the pointer before the function goes away.
        unsafe { (*interrupt)() };
    }
}
