//! Host signals.
//!
//! The host kernel keeps the guest's masks, queues and default actions. A signal that the guest
//! handles is caught here, held for the thread, and delivered between two guest instructions.

mod calls;
mod catch;

pub use calls::*;
pub use catch::*;
