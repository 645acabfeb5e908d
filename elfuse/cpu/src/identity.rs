//! What the CPU says it is and can do.

/// The bit in `AT_HWCAP` and the name in `/proc/cpuinfo` of each feature.
pub const FEATURES: [(u32, &str); 10] = [
    (0, "fp"),
    (1, "asimd"),
    (3, "aes"),
    (4, "pmull"),
    (5, "sha1"),
    (6, "sha2"),
    (7, "crc32"),
    (8, "atomics"),
    (11, "cpuid"),
    (15, "lrcpc"),
];

pub const HWCAP: u64 = {
    let (mut bits, mut index) = (0, 0);
    while index < FEATURES.len() {
        bits |= 1 << FEATURES[index].0;
        index += 1;
    }
    bits
};

pub const HWCAP2: u64 = 0;

/// `MIDR_EL1`. Implementer zero is the one reserved for software.
pub const MIDR: u64 = 0x000f_0000;

/// The size of a cache line, and of the block that `DC ZVA` clears.
pub const CACHE_LINE_BYTES: u64 = 64;

/// `CTR_EL0`: 64-byte lines, and caches that a program must flush after writing code.
pub const CACHE_TYPE: u64 = 0x8444_c004;

/// `CNTFRQ_EL0`: the counter counts nanoseconds.
pub const COUNTER_HERTZ: u64 = 1_000_000_000;

/// The identification registers `S3_0_C0_C<group>_<index>`, as Linux shows them to user code.
pub fn identification_register(group: u32, index: u32) -> Option<u64> {
    Some(match (group, index) {
        (0, 0) => MIDR,
        (0, 5) => 1 << 31,         // MPIDR_EL1
        (0, 6) => 0,               // REVIDR_EL1
        (4, 0) => 0x11,            // ID_AA64PFR0_EL1: 64-bit EL0 and EL1, with FP and SIMD
        (5, 0) => 0x6,             // ID_AA64DFR0_EL1: the Armv8 debug architecture
        (6, 0) => 0x21_1120, // ID_AA64ISAR0_EL1: atomics, CRC32, SHA-256, SHA-1, AES with PMULL
        (6, 1) => 0x10_0000, // ID_AA64ISAR1_EL1: LDAPR
        (7, 0) => 0x111_ff00_0000, // ID_AA64MMFR0_EL1: translation granules, which Linux hides
        (2..=7, _) => 0,
        _ => return None,
    })
}
