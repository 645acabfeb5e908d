//! Carries a plan through the runners and the judge.

mod interrupt;
mod lane;
mod provider;
mod run;
mod trial;
mod workers;

pub use lane::Lane;
pub use run::{Listener, Options, announce, run};
pub use workers::{for_each, prepare_all};
