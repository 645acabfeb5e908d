//! The AArch64 CPU. Knows nothing of system calls.
