//! The sandbox's side: a keeper that cleans up, and its child the warden, which runs the jobs.

mod census;
mod enclosure;
#[cfg(target_os = "linux")]
mod isolated;
mod keeper;
mod process;
mod shared;
mod supervise;
mod warden;
mod work_folder;

pub use keeper::serve_if_asked;
