//! What users write: `matrix.toml` and each `corpus.toml`, checked as they are read.

mod ci;
mod corpus;
mod document;
mod expand;
mod matrix;
mod mode_table;
mod pattern;
mod suite;
mod test;
mod tracing;
mod values;

pub use ci::CiGroup;
pub use corpus::Corpus;
pub use document::Document;
pub use matrix::{Matrix, Mode, Provider, RunnerKind, VmMode};
pub use pattern::{Pattern, Patterns};
pub use suite::Suite;
pub use test::{Code, FileSource, Test};
pub use tracing::{TRACE_FILE, TraceFormat, Tracing};
pub use values::{KernelVersion, Name, OutputRegex, Seconds};
