//! The encodings and meaning of every instruction, by family.
#![expect(
    clippy::too_many_arguments,
    reason = "a meaning takes one argument for each field of its encoding"
)]

mod arithmetic;
mod atomic;
mod bits;
mod branch;
mod load_store;
mod simd;
mod system;

use crate::decode::Row;
use crate::machine::Machine;

pub const fn tables<M: Machine>() -> &'static [&'static [Row<M>]] {
    const {
        &[
            arithmetic::rows(),
            bits::rows(),
            branch::rows(),
            load_store::rows(),
            atomic::rows(),
            system::rows(),
            simd::structures::rows(),
            simd::float_scalar::rows(),
            simd::convert::rows(),
            simd::crypto::rows(),
            simd::copy::rows(),
            simd::float_vector::rows(),
            simd::same::rows(),
            simd::unary::rows(),
            simd::resize::rows(),
            simd::reduce::rows(),
            simd::shift::rows(),
        ]
    }
}
