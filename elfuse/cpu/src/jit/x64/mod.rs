//! Emitting x86-64 code.
//!
//! RBP points into the thread's state. RAX, RCX and XMM0 to XMM2 are free for any operation to use.
//! RDX and XMM3 to XMM5 hold temporaries; between blocks RDX carries a guest address. The rest hold
//! guest registers. RSP is a stack of pairs: a guest return address, and the host's below it.

mod assembler;
mod control;
mod emitter;
mod encoding;
mod features;
mod flags;
mod integer;
mod jumps;
mod long_blocks;
mod memory;
mod mxcsr;
mod saved_flags;
mod simd;
mod trampolines;
mod vector_assembler;
mod vectors;

pub use assembler::Assembler;
pub use control::{Entry, Translation, translate};
pub use emitter::{Modes, Toolkit};
pub use features::Features;
pub use trampolines::{Departure, Trampolines};
