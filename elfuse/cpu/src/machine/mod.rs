//! The vocabulary in which the meaning of instructions is written.

mod condition;
mod operations;
mod primitives;

pub use condition::Condition;
pub use elfuse_host::guest_memory::Size;
pub use operations::{AtomicOp, BinaryOp, FlagOp, UnaryOp, Width};
pub use primitives::{Extension, FloatCompare, Jump, Machine, Outcome, Reg, Stop, Test, VReg};
