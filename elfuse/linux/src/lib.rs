//! The Linux personality: loader, system calls, signals and `/proc`.
