//! The page: one HTML file. All but the list of checks is rendered here, and needs no script.

mod checks;
mod conformance;
mod document;
mod grid;
mod meter;
mod news;
mod trend;

pub use document::render;
