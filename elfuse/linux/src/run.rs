//! The loop that runs a guest thread.

use elfuse_abi::signal::SignalInfo;
use elfuse_abi::{Errno, SysResult};
use elfuse_cpu::Exit;
use elfuse_host::Addr;
use elfuse_host::{debug, signal};

use crate::Task;
use crate::syscall::{self, Kind};
use crate::task::Ids;

pub(crate) const INSTRUCTION_SIZE: u64 = 4;
pub(crate) const NUMBER_REGISTER: usize = 8;

/// A system call as the guest made it.
pub(crate) struct Call {
    pub number: u32,
    pub arguments: [u64; 6],
}

impl Task {
    /// Returns when the guest thread has exited and the host thread should too.
    pub(crate) fn run_thread(&mut self) {
        let interrupt = self.cpu.interrupt();
        self.ids = Ids::current();
        self.start_watch();
        signal::with_interrupt(
            move || interrupt.raise(),
            || {
                self.run_debugged();
                self.run();
            },
        );
    }

    pub(crate) fn run(&mut self) {
        while !self.has_exited {
            if let Some(info) = signal::take_caught() {
                self.deliver_caught(&info);
                continue;
            }
            self.mark_stretch();
            let exit = self.cpu.run();
            self.mark_stretch();
            self.handle_exit(exit);
        }
    }

    #[inline]
    pub(crate) fn handle_exit(&mut self, exit: Exit) {
        match exit {
            Exit::SystemCall => {
                if let Some(info) = self.make_system_call() {
                    self.deliver_caught(&info);
                }
            }
            Exit::Fault(fault, access) => self.raise_memory_fault(fault, access),
            Exit::Undefined => self.raise_undefined(),
            Exit::Breakpoint(_) => self.raise_breakpoint(),
            Exit::Interrupted => {}
        }
    }

    /// Gives the signal that was caught meanwhile, which the caller must deliver.
    pub(crate) fn make_system_call(&mut self) -> Option<SignalInfo> {
        let registers = &self.cpu.registers().x;
        let arguments = std::array::from_fn(|index| registers[index]);
        let call = Call { number: registers[NUMBER_REGISTER] as u32, arguments };
        self.signals.release_parked();
        let result = match self.process.settings.trace {
            None => self.dispatch(&call),
            Some(_) => self.dispatch_traced(&call),
        };
        let caught = signal::take_caught();
        // The host catches the fault signals even when the guest blocks or ignores them.
        let for_nothing =
            || caught.is_some_and(|info| debug::is_kick(&info) || !self.will_handle(info.signal()));
        match result {
            Ok(value) => self.cpu.registers_mut().x[0] = value,
            Err(Errno::ERESTART_AFTER_SIGNAL) => self.cpu.registers_mut().pc -= INSTRUCTION_SIZE,
            Err(Errno::EINTR) if for_nothing() => self.cpu.registers_mut().pc -= INSTRUCTION_SIZE,
            Err(errno) => self.cpu.registers_mut().x[0] = errno.encode(),
        }
        caught
    }

    #[inline]
    pub(crate) fn dispatch(&mut self, call: &Call) -> SysResult {
        if let Some(result) = self.apply_seccomp(call) {
            return result;
        }
        let row = syscall::lookup(call.number).ok_or(Errno::ENOSYS)?;
        let mut arguments = call.arguments;
        if self.controls.tagged_addresses {
            for (argument, kind) in arguments.iter_mut().zip(row.arguments) {
                if matches!(kind, Kind::Pointer | Kind::String) {
                    *argument = Addr::new(*argument).untagged();
                }
            }
        }
        (row.handler)(self, &arguments)
    }

    /// Whether the call being made comes from a vDSO function, for which Linux makes none.
    pub(crate) fn is_in_vdso_function(&self) -> bool {
        self.process.program.vdso.functions().contains(&self.cpu.registers().pc)
    }
}
