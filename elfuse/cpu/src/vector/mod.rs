//! Operations on 128-bit values: the primitives that floating-point, SIMD and cryptographic
//! instructions are made of.
//!
//! An [`Op`] is plain data and [`Op::evaluate`] is its meaning. The interpreter evaluates it; the
//! JIT emits host instructions for it where it can, and otherwise a call that evaluates it.

mod aes;
mod float;
mod integer;
mod op;
mod permute;
mod sha;
mod shape;

pub use aes::Aes;
pub use float::Float;
pub use integer::{Integer, Resize};
pub use op::{Logic, Op};
pub use permute::Permute;
pub use sha::{Sha, Sha1Function};
pub use shape::{Lane, Part, Shape, Sign};
