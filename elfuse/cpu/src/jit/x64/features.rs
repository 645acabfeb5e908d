//! What the host processor can do.

use std::arch::is_x86_feature_detected as has;

use crate::machine::BinaryOp;

/// The default is the first x86-64 processors.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    /// x86-64-v3: AVX2, FMA, F16C, BMI1, BMI2, LZCNT and all that came before.
    pub v3: bool,
    /// AES and carry-less multiplication, as well as `v3`.
    pub aes: bool,
    /// The SHA extensions, as well as `v3`.
    pub sha: bool,
}

impl Features {
    pub fn detect() -> Self {
        let v3 = has!("avx2")
            && has!("fma")
            && has!("f16c")
            && has!("bmi1")
            && has!("bmi2")
            && has!("lzcnt");
        Self { v3, aes: v3 && has!("aes") && has!("pclmulqdq"), sha: v3 && has!("sha") }
    }

    /// Whether LAHF and SAHF work. Asking is slow under a hypervisor, and SSE4.1 came after them.
    pub fn has_minimum() -> bool {
        const EXTENDED_FEATURES: u32 = 0x8000_0001;
        has!("sse4.1") || std::arch::x86_64::__cpuid(EXTENDED_FEATURES).ecx & 1 != 0
    }

    pub fn can_emit(self, op: BinaryOp) -> bool {
        match op {
            BinaryOp::Crc32(_) => self.aes,
            BinaryOp::Crc32c(_) => self.v3,
            _ => true,
        }
    }
}
