//! The `harness` program on small projects. The reference is the host's own kernel, and the subject
//! is a shell script that runs the test with a planted fault.
#![cfg(target_os = "linux")]

mod baselines;
mod configuration;
mod defects;
mod explore;
mod known_issues;
mod lint;
mod recordings;
mod repeats;
mod reports;
mod rig;
mod suites;
mod survival;
