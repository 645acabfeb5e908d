//! The loop that runs a guest thread under the debugger.

use elfuse_abi::Pid;
use elfuse_abi::process::CLONE_THREAD;
use elfuse_abi::signal::{SIG_DFL, Signal, SignalInfo, SignalSet};
use elfuse_cpu::{CACHE_LINE_BYTES, Exit, Watched, Watcher};
use elfuse_host::guest_memory::FaultCause;
use elfuse_host::{Ptr, debug as host, process, signal};

use super::breakpoints;
use super::session::{Event, Orders, Session};
use crate::run::{INSTRUCTION_SIZE, NUMBER_REGISTER};
use crate::{Task, syscall};

const SI_USER: i32 = 0;

/// The signals that by default do not end the process, and the one that cannot be caught.
const NEVER_INTERCEPTED: SignalSet = SignalSet::UNSTOPPABLE
    .with(Signal::CHLD)
    .with(Signal::CONT)
    .with(Signal::URG)
    .with(Signal::WINCH)
    .with(Signal::TSTP)
    .with(Signal::TTIN)
    .with(Signal::TTOU);

struct Debuggee<'a> {
    task: &'a mut Task,
    session: &'static Session,
    id: Pid,
    watcher: Option<Watcher>,
}

impl Task {
    /// Runs the thread for as long as its process has a debugger's session, if it has one.
    pub(crate) fn run_debugged(&mut self) {
        let Some(session) = Session::current() else { return };
        let mut debuggee =
            Debuggee { task: self, session, id: process::thread_id(), watcher: None };
        session.join(debuggee.id);
        debuggee.intercept_fatal_signals(true);
        while !debuggee.task.has_exited && Session::current().is_some() {
            debuggee.turn();
        }
    }
}

impl Debuggee<'_> {
    fn turn(&mut self) {
        if let Some(info) = signal::take_caught() {
            return self.on_signal(&info);
        }
        let orders = self.orders();
        let steps = orders.steps;
        let advanced = match orders.signal {
            Some(signal) => self.deliver(&SignalInfo::new(signal, SI_USER, 0)),
            None => self.execute(orders),
        };
        if steps && advanced && !self.task.has_exited && Session::current().is_some() {
            self.session.offer(self.id, Event::Stepped);
        }
    }

    fn orders(&mut self) -> Orders {
        self.session.orders(self.id, self.task.cpu.registers_mut())
    }

    fn insist(&mut self, event: &Event) -> bool {
        self.session.insist(self.id, self.task.cpu.registers_mut(), event)
    }

    /// Says whether the thread got anywhere that has yet to be reported.
    fn execute(&mut self, orders: Orders) -> bool {
        let Orders { steps, watchpoints, .. } = orders;
        let Task { cpu, process, .. } = &mut *self.task;
        let outcome = if watchpoints.is_empty() && !steps {
            Watched::Exit(cpu.run())
        } else {
            let watcher =
                self.watcher.get_or_insert_with(|| process.memory.lock().create_watcher());
            watcher.run(cpu.registers_mut(), watchpoints, || steps || signal::is_caught())
        };
        match outcome {
            Watched::Hit(watchpoint) => self.session.offer(self.id, Event::Watch(watchpoint)),
            Watched::Exit(Exit::Breakpoint(breakpoints::MARK))
                if self.is_debuggers_breakpoint() =>
            {
                self.session.offer(self.id, Event::Breakpoint);
            }
            Watched::Exit(Exit::Interrupted) => return true,
            Watched::Exit(Exit::SystemCall) => return self.system_call(),
            Watched::Exit(fault) => self.on_fault(fault),
            Watched::CodeChanged(line) => {
                self.task.process.memory.lock().contents_changed(&(line..line + CACHE_LINE_BYTES));
                return true;
            }
        }
        false
    }

    fn is_debuggers_breakpoint(&self) -> bool {
        let is_still_there = || {
            let word = Ptr::<u32>::new(self.task.cpu.registers().pc).read();
            word == Ok(breakpoints::INSTRUCTION)
        };
        self.session.lock().attached || !is_still_there()
    }

    fn system_call(&mut self) -> bool {
        let registers = self.task.cpu.registers();
        let (first, next) = (registers.x[0], registers.pc);
        let name = syscall::lookup(registers.x[NUMBER_REGISTER] as u32).map_or("", |row| row.name);
        let starts_process = match name {
            "clone" => first & CLONE_THREAD == 0,
            "clone3" => Ptr::<u64>::new(first).read().is_ok_and(|flags| flags & CLONE_THREAD == 0),
            _ => false,
        };
        let is_last = || self.session.lock().threads.len() == 1;
        if name == "exit_group" || name == "exit" && is_last() {
            self.insist(&Event::Exited(first as u8));
        } else if name == "exit" {
            return self.exit_thread();
        } else if starts_process {
            self.insist(&Event::Forking);
            self.intercept_fatal_signals(false);
        }

        let caught = self.task.make_system_call();
        if Session::current().is_none() {
            caught.inspect(|info| self.task.deliver_caught(info));
            return false;
        }
        if starts_process || name == "rt_sigaction" {
            self.intercept_fatal_signals(true);
        }
        if starts_process {
            self.insist(&Event::Forked);
        }
        let registers = self.task.cpu.registers_mut();
        // A thread that waits for any signal takes the kick for one.
        let took_kick = name == "rt_sigtimedwait" && registers.x[0] == Signal::BUS.number() as u64;
        if took_kick && self.session.lock().halted {
            (registers.x[0], registers.pc) = (first, next - INSTRUCTION_SIZE);
        }
        let is_done = registers.pc != next - INSTRUCTION_SIZE;
        match caught {
            Some(info) => self.on_signal(&info),
            None => return is_done,
        }
        false
    }

    /// The call may not return, so the thread leaves the session first.
    fn exit_thread(&mut self) -> bool {
        self.session.leave(self.id);
        let caught = self.task.make_system_call();
        if !self.task.has_exited {
            self.session.join(self.id);
            caught.inspect(|info| self.on_signal(info));
        }
        false
    }

    /// Lets the debugger see a signal. Says whether the guest is still to get that one.
    fn passes(&mut self, signal: Signal) -> bool {
        if !self.insist(&Event::Signal(signal)) {
            return true;
        }
        // Any other signal is left for the next turn.
        let mut state = self.session.lock();
        let thread = state.threads.get_mut(&self.id);
        thread.and_then(|thread| thread.signal.take_if(|chosen| *chosen == signal)).is_some()
    }

    fn on_signal(&mut self, info: &SignalInfo) {
        let must_wait = || self.task.mask_for_delivery().contains(info.signal());
        if !host::is_kick(info) && (must_wait() || self.passes(info.signal())) {
            self.deliver(info);
            self.stop_if_stepping();
        } else {
            self.task.discard_caught();
        }
    }

    fn deliver(&mut self, info: &SignalInfo) -> bool {
        let signal = info.signal();
        let is_default = self.task.process.actions.lock().get(signal).handler == SIG_DFL;
        let is_fatal =
            is_default && (signal == Signal::KILL || !NEVER_INTERCEPTED.contains(signal));
        if is_fatal && !self.task.mask_for_delivery().contains(signal) {
            self.insist(&Event::Killed(signal));
            self.task.die(info);
        }
        self.task.deliver_caught(info);
        // A handler may have been for one use only.
        self.intercept_fatal_signals(true);
        true
    }

    fn on_fault(&mut self, exit: Exit) {
        let signal = match exit {
            Exit::Fault(fault, _) => match fault.cause {
                FaultCause::Unmapped | FaultCause::Protection => Signal::SEGV,
                FaultCause::Bus | FaultCause::Misaligned => Signal::BUS,
            },
            Exit::Breakpoint(_) => Signal::TRAP,
            _ => Signal::ILL,
        };
        if self.passes(signal) {
            if !self.task.will_handle(signal) {
                self.insist(&Event::Killed(signal));
            }
            self.task.handle_exit(exit);
            self.stop_if_stepping();
        }
    }

    /// A step with a signal ends at the start of the handler.
    fn stop_if_stepping(&mut self) {
        if self.session.is_stepping(self.id) {
            self.session.offer(self.id, Event::Stepped);
        }
    }

    /// The host would otherwise end the process before the debugger could look at it.
    fn intercept_fatal_signals(&self, intercept: bool) {
        let actions = self.task.process.actions.lock();
        for signal in Signal::all().filter(|&signal| !NEVER_INTERCEPTED.contains(signal)) {
            let action = actions.get(signal);
            if action.handler == SIG_DFL {
                // Every one of these signals can be caught.
                let _ = match intercept {
                    true => host::intercept(signal),
                    false => signal::mirror_action(signal, &action),
                };
            }
        }
    }
}
