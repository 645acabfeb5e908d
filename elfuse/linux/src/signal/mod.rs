//! Signals: the guest's handlers, masks and stacks, and the frames that run a handler.

mod actions;
mod calls;
mod deliver;
mod frame;
mod mask;
mod stack;

pub(crate) use actions::Actions;
pub(crate) use calls::ROWS;
pub(crate) use mask::ThreadSignals;
