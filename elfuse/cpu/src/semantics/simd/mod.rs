//! Floating point, Advanced SIMD and cryptography.
//!
//! A row is an encoding group of the Arm manual, and its function tells the opcodes apart.

mod builder;
pub mod convert;
pub mod copy;
pub mod crypto;
pub mod float_scalar;
pub mod float_vector;
mod form;
pub mod reduce;
pub mod resize;
pub mod same;
pub mod shift;
pub mod structures;
pub mod unary;
