//! Writes down what was measured: Linux's values, baselines and known issues.

pub mod baseline;
pub mod issues;
pub mod reference;
