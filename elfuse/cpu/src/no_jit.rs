//! Takes the place of `jit` on the hosts that it cannot emit code for.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use elfuse_host::guest_memory::HostFault;

use crate::executable::ExecutableMemory;
use crate::{Cpu, Registers};

pub enum Jit {}

impl Jit {
    pub fn for_this_host(_eager: bool) -> io::Result<Self> {
        Err(io::Error::other("the JIT needs an x86-64 Linux host"))
    }

    pub fn create_cpu(self: Arc<Self>, _: Registers, _: Arc<ExecutableMemory>) -> Box<dyn Cpu> {
        match *self {}
    }

    pub fn invalidate(&self, _: Range<u64>) {
        match *self {}
    }
}

pub fn recover(_: &mut HostFault) -> bool {
    false
}
