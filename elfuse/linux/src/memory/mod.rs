//! The guest's address space.

mod calls;
mod free;
mod map;
mod remap;
mod space;

pub(crate) use calls::ROWS;
pub(crate) use space::{
    AddressSpace, Attributes, MAPPING_END, MemoryLimits, Placement, page_ceil, page_floor,
};
