//! Writes down what was measured: Linux's values, baselines and known issues.

pub mod baseline;
pub mod reference;
