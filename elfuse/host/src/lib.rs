//! Everything that differs between host systems.
