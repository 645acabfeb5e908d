//! The AArch64 Linux ABI: numbers, flags and struct layouts. No I/O.
