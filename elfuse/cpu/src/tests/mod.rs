//! The back ends, run on real guest memory.

mod back_ends;
mod equivalence;
mod guest;
mod guest_memory;
mod programs;
mod vectors;
