//! The back end that interprets everything. It runs on any host.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::decode::Decoder;
use crate::executable::{ExecutableMemory, Fetcher};
use crate::interpreter::Interpreter;
use crate::machine::Stop;
use crate::{Cpu, Exit, Interrupt, Registers};

pub struct InterpretedCpu {
    interpreter: Interpreter,
    fetcher: Fetcher,
    decoder: Decoder<Interpreter>,
    interrupted: Arc<AtomicBool>,
}

impl InterpretedCpu {
    pub fn new(registers: Registers, executable: Arc<ExecutableMemory>) -> Self {
        Self {
            interpreter: Interpreter::new(registers),
            fetcher: Fetcher::new(executable),
            decoder: Decoder::new(),
            interrupted: Arc::default(),
        }
    }
}

impl Cpu for InterpretedCpu {
    fn run(&mut self) -> Exit {
        self.interpreter.resume();
        while !(self.interrupted.load(Ordering::Relaxed)
            && self.interrupted.swap(false, Ordering::SeqCst))
        {
            if let Err(Stop::Exit(exit)) =
                self.interpreter.run_block(&mut self.fetcher, &mut self.decoder)
            {
                return exit;
            }
        }
        Exit::Interrupted
    }

    fn step(&mut self) -> Exit {
        match self.interpreter.step(&mut self.fetcher, &mut self.decoder) {
            Err(Stop::Exit(exit)) => exit,
            _ => Exit::Interrupted,
        }
    }

    fn registers(&self) -> &Registers {
        &self.interpreter.registers
    }

    fn registers_mut(&mut self) -> &mut Registers {
        &mut self.interpreter.registers
    }

    fn interrupt(&self) -> Arc<dyn Interrupt> {
        self.interrupted.clone()
    }
}

impl Interrupt for AtomicBool {
    fn raise(&self) {
        self.store(true, Ordering::SeqCst);
    }
}
