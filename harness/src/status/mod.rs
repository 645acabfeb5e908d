//! What is known about every mode on every host, kept across runs and shown as a static site.

mod absorb;
mod badge;
pub mod docs;
mod excerpt;
mod markdown;
pub mod model;
mod page;
pub mod site;
pub mod standing;
pub mod summary;
mod templates;
