//! Turns what a runner saw into named values. Knows no runners and no verdicts.

mod ending;
mod normalise;
mod observation;
mod observe;
mod reader;
mod suite;
mod text;

pub use ending::{describe_ending, ran_to_its_end, signal_number};
pub use normalise::Normaliser;
pub use observation::{Observation, Values, name};
pub use reader::{Format, Reader};
pub use suite::{Cases, SKIPPED, Status, gtest, tap};
pub use text::{check_name, printable};
