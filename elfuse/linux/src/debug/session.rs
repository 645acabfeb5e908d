//! Where the guest's threads and the debugger's meet. When one thread stops, all do.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use elfuse_abi::Pid;
use elfuse_abi::signal::Signal;
use elfuse_cpu::{Registers, Watchpoint};
use elfuse_host::{debug as host, process};

/// The session, and the process that it belongs to: a forked child has only a dead copy.
static SESSION: OnceLock<(Pid, Session)> = OnceLock::new();

/// How soon a thread that has not stopped is kicked again, and the connection looked at.
const PATIENCE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motion {
    Hold,
    Continue,
    Step,
}

/// What a thread has to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Stepped,
    Breakpoint,
    Watch(Watchpoint),
    Signal(Signal),
    Exited(u8),
    Killed(Signal),
    /// The thread is about to start a process, which must not inherit the breakpoints. The debugger
    /// is not told.
    Forking,
    Forked,
}

pub(super) struct Thread {
    /// Here while the thread is stopped.
    pub registers: Option<Registers>,
    pub motion: Motion,
    /// To be delivered when it moves on.
    pub signal: Option<Signal>,
}

#[derive(Default)]
pub(super) struct State {
    pub threads: BTreeMap<Pid, Thread>,
    pub watchpoints: Vec<Watchpoint>,
    pub attached: bool,
    /// Whether a new thread has to wait.
    pub halted: bool,
    event: Option<(Pid, Event)>,
}

/// What a thread is to do next.
pub(super) struct Orders {
    pub steps: bool,
    pub signal: Option<Signal>,
    pub watchpoints: Vec<Watchpoint>,
}

#[derive(Default)]
pub(super) struct Session {
    state: Mutex<State>,
    changed: Condvar,
}

impl Session {
    pub(super) fn start(halted: bool) -> &'static Self {
        let session = &SESSION.get_or_init(|| (process::id(), Self::default())).1;
        session.lock().halted = halted;
        session
    }

    pub(super) fn current() -> Option<&'static Self> {
        SESSION.get().filter(|(owner, _)| *owner == process::id()).map(|(_, session)| session)
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<'a>(&self, state: MutexGuard<'a, State>) -> MutexGuard<'a, State> {
        self.changed.wait_timeout(state, PATIENCE).unwrap_or_else(PoisonError::into_inner).0
    }
}

/// The side of the guest's threads.
impl Session {
    pub(super) fn join(&self, id: Pid) {
        let mut state = self.lock();
        let motion = if state.halted { Motion::Hold } else { Motion::Continue };
        state.threads.insert(id, Thread { registers: None, motion, signal: None });
    }

    pub(super) fn leave(&self, id: Pid) {
        self.lock().threads.remove(&id);
        self.changed.notify_all();
    }

    /// Waits for as long as the thread is held.
    pub(super) fn orders(&self, id: Pid, registers: &mut Registers) -> Orders {
        let mut state = self.park(self.lock(), id, registers);
        let thread = state.thread(id);
        let (steps, signal) = (thread.motion == Motion::Step, thread.signal.take());
        Orders { steps, signal, watchpoints: state.watchpoints.clone() }
    }

    pub(super) fn is_stepping(&self, id: Pid) -> bool {
        self.lock().thread(id).motion == Motion::Step
    }

    /// Reports an event unless another thread got there first, for an event that will either happen
    /// again or no longer matter.
    pub(super) fn offer(&self, id: Pid, event: Event) {
        self.lock().post(id, event);
    }

    /// Reports an event, waiting for its turn and then for the answer. False if no debugger is there.
    pub(super) fn insist(&self, id: Pid, registers: &mut Registers, event: &Event) -> bool {
        let mut state = self.lock();
        while state.attached {
            let posted = state.post(id, event.clone());
            state = self.park(state, id, registers);
            if posted {
                return true;
            }
        }
        false
    }

    fn park<'a>(
        &self,
        mut state: MutexGuard<'a, State>,
        id: Pid,
        registers: &mut Registers,
    ) -> MutexGuard<'a, State> {
        if state.thread(id).motion == Motion::Hold {
            state.thread(id).registers = Some(registers.clone());
            self.changed.notify_all();
            while state.thread(id).motion == Motion::Hold {
                state = self.wait(state);
            }
            *registers = state.thread(id).registers.take().expect("only the thread takes them");
        }
        state
    }
}

/// The debugger's side.
impl Session {
    /// Waits a moment for an event.
    pub(super) fn next_event(&self) -> Option<(Pid, Event)> {
        let mut state = self.lock();
        if state.event.is_none() {
            state = self.wait(state);
        }
        state.event.take()
    }

    /// Stops every thread. An event that came first is left for [`Self::next_event`].
    pub(super) fn halt(&self) {
        let mut state = self.lock();
        state.hold_all();
        let is_moving = |thread: &Thread| thread.registers.is_none();
        while state.threads.is_empty() || state.threads.values().any(is_moving) {
            for (&id, _) in state.threads.iter().filter(|(_, thread)| is_moving(thread)) {
                // A thread that has just gone needs no kick.
                let _ = host::kick(id);
            }
            state = self.wait(state);
        }
    }

    pub(super) fn resume(&self, motion_of: impl Fn(Pid) -> Motion) {
        let mut state = self.lock();
        state.halted = false;
        state.threads.iter_mut().for_each(|(&id, thread)| thread.motion = motion_of(id));
        self.changed.notify_all();
    }

    pub(super) fn detach(&self) {
        let mut state = self.lock();
        (state.attached, state.event) = (false, None);
        state.watchpoints.clear();
        drop(state);
        self.resume(|_| Motion::Continue);
    }
}

impl State {
    fn thread(&mut self, id: Pid) -> &mut Thread {
        self.threads.get_mut(&id).expect("a thread joins before it reports")
    }

    fn hold_all(&mut self) {
        self.halted = true;
        self.threads.values_mut().for_each(|thread| thread.motion = Motion::Hold);
    }

    fn post(&mut self, id: Pid, event: Event) -> bool {
        let is_first = self.attached && self.thread(id).motion != Motion::Hold;
        if is_first {
            self.event = Some((id, event));
            self.hold_all();
        }
        is_first
    }
}
