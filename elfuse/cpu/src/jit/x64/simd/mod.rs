//! Host instructions for vector operations.

mod convert;
mod crypto;
mod float;
mod guards;
mod integer;
mod lower;
mod permute;
mod saturating;
mod shift;
mod x86;

pub use lower::lower;
