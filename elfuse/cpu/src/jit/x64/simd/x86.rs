//! Host instructions as functions, so that code reads like assembly and tables can pick one by
//! the width of its lanes.

use crate::jit::x64::assembler::emit;
pub use crate::jit::x64::encoding::Xmm;
pub use crate::jit::x64::vector_assembler::VectorAssembler as Code;
use crate::vector::{Lane, Shape, Sign};

/// The scratch registers.
pub const T0: Xmm = Xmm(0);
pub const T1: Xmm = Xmm(1);
pub const T2: Xmm = Xmm(2);

/// The last source of an instruction, which may come from memory.
#[derive(Clone, Copy)]
pub enum Source {
    Register(Xmm),
    Constant(u128),
}

impl From<Xmm> for Source {
    fn from(register: Xmm) -> Self {
        Self::Register(register)
    }
}

impl From<u128> for Source {
    fn from(value: u128) -> Self {
        Self::Constant(value)
    }
}

/// `value` in every lane of a whole vector.
pub fn splat(lane: Lane, value: u64) -> u128 {
    Shape::full(lane).splat(value)
}

pub type Unary<S = Xmm> = fn(&mut Code, Xmm, S);
pub type Binary<S = Xmm> = fn(&mut Code, Xmm, Xmm, S);

/// Defines functions whose last operand is a [`Source`], after one register or two.
macro_rules! instructions {
    ($registers:tt: $($name:ident)*) => { $(instructions!(@one $name $registers);)* };
    (@one $name:ident ($($register:ident),*)) => {
        pub fn $name(code: &mut Code, $($register: Xmm,)* last: impl Into<Source>) {
            match last.into() {
                Source::Register(last) => emit!(*code.out(); $name $(Rx($register),)* Rx(last)),
                Source::Constant(value) => {
                    let at = code.constant(value);
                    emit!(*code.out(); $name $(Rx($register),)* [=>at]);
                }
            }
        }
    };
}

/// Defines functions on registers alone, perhaps with an immediate byte.
macro_rules! register_instructions {
    ($registers:tt $immediate:tt: $($name:ident)*) => {
        $(register_instructions!(@one $name $registers $immediate);)*
    };
    (@one $name:ident ($($register:ident),*) [$($immediate:ident)?]) => {
        pub fn $name(code: &mut Code, $($register: Xmm),* $(, $immediate: u8)?) {
            emit!(*code.out(); $name $(Rx($register)),* $(, $immediate as i8)?);
        }
    };
}

instructions! { (first): vmovaps vptest vtestps vtestpd vucomiss vucomisd }
instructions! { (result, left):
    vpand vpandn vpor vpxor vpshufb
    vpaddb vpaddw vpaddd vpaddq vpsubb vpsubw vpsubd vpsubq vpaddusb vpsubusb
    vpcmpeqb vpcmpeqw vpcmpeqd vpcmpeqq vpcmpgtb vpcmpgtw vpcmpgtd vpcmpgtq
    vpminub vpminuw vpminud vpunpckhbw vpunpckhwd vpunpckhdq vpunpckhqdq
    vmulps vmulpd vfmadd231ps vcmpeq_uqps vcmpeq_uqpd vcmpnlt_uqps vcmpnlt_uqpd
    vaesenc vaesenclast vaesdec vaesdeclast
}
register_instructions! { (first, second) []:
    vmovq vmovddup vbroadcastss vcomiss vcomisd vsqrtps vsqrtpd
    vcvtdq2ps vcvtdq2pd vcvttps2dq vcvttpd2dq vcvtps2pd vcvtpd2ps vcvtph2ps
    vpabsb vpabsw vpabsd
    vpmovsxbw vpmovsxwd vpmovsxdq vpmovzxbw vpmovzxwd vpmovzxdq
    vaesimc sha1msg2 sha256msg1 sha256msg2 sha256rnds2
}
register_instructions! { (result, left, right) []:
    vpaddsb vpaddsw vpaddusw vpsubsb vpsubsw vpsubusw vpavgb vpavgw vpsignd
    vpmaxsb vpmaxsw vpmaxsd vpmaxub vpmaxuw vpmaxud vpminsb vpminsw vpminsd
    vpmullw vpmulld vpmulhw vpmulhrsw vpmuldq vpmuludq vpsllvd vpsllvq vpsrlvd vpsrlvq vpsravd
    vpacksswb vpackssdw vpackuswb vpackusdw vpunpcklbw vpunpcklwd vpunpckldq vpunpcklqdq
    vaddss vaddsd vaddps vaddpd vsubss vsubsd vsubps vsubpd vmulss vmulsd
    vdivss vdivsd vdivps vdivpd vsqrtss vsqrtsd vmaxps vmaxpd vminps vminpd
    vfmadd231ss vfmadd231sd vfnmadd231ss vfnmadd231sd vfnmadd231ps
    vfmsub231ss vfmsub231sd vfnmsub231ss vfnmsub231sd
}
register_instructions! { (result, source) [immediate]:
    vpshufd vpsllw vpslld vpsllq vpsrlw vpsrld vpsrlq vpsraw vpsrad vroundps vroundpd vcvtps2ph
    sha1rnds4
}
register_instructions! { (result, left, right) [immediate]: vinsertps vpclmulqdq }

/// Defines the instructions that dynasm 5.1 gets wrong: it swaps the sources of those with an
/// immediate, and leaves out the `W` bit of the others.
macro_rules! encoded_instructions {
    ($($name:ident($($immediate:ident)?): $prefix:literal, $map:literal, $wide:literal, $opcode:literal;)*) => {$(
        pub fn $name(code: &mut Code, result: Xmm, left: Xmm, right: Xmm $(, $immediate: u8)?) {
            let [Xmm(result), Xmm(left), Xmm(right)] = [result, left, right];
            code.out().bytes(&[
                0xc4,
                !(result >> 3 << 7 | right >> 3 << 5) & 0xe0 | $map,
                $wide << 7 | (!left & 0xf) << 3 | $prefix,
                $opcode,
                0xc0 | (result & 7) << 3 | right & 7,
                $($immediate)?
            ]);
        }
    )*};
}

// The fields `pp`, `mmmmm` and `W` of the VEX prefix, and the opcode.
encoded_instructions! {
    vshufps(immediate): 0, 1, 0, 0xc6;
    vcmpps(immediate): 0, 1, 0, 0xc2;
    vcmppd(immediate): 1, 1, 0, 0xc2;
    vpalignr(immediate): 1, 3, 0, 0x0f;
    vpblendw(immediate): 1, 3, 0, 0x0e;
    vfmadd231pd(): 1, 2, 1, 0xb8;
    vfnmadd231pd(): 1, 2, 1, 0xbc;
}

/// Defines functions that pick an instruction for each width of lane.
macro_rules! by_lane {
    ($($name:ident: $instructions:expr;)*) => {$(
        pub fn $name(code: &mut Code, lane: Lane, result: Xmm, left: Xmm, right: impl Into<Source>) {
            let instructions: [Binary<Source>; 4] = $instructions;
            instructions[lane as usize](code, result, left, right.into());
        }
    )*};
}

by_lane! {
    add: [vpaddb, vpaddw, vpaddd, vpaddq];
    subtract: [vpsubb, vpsubw, vpsubd, vpsubq];
    equal: [vpcmpeqb, vpcmpeqw, vpcmpeqd, vpcmpeqq];
    greater: [vpcmpgtb, vpcmpgtw, vpcmpgtd, vpcmpgtq];
    unpack_high: [vpunpckhbw, vpunpckhwd, vpunpckhdq, vpunpckhqdq];
}

/// Extends the lanes of the low half of `source` to `wide`.
pub fn extend(code: &mut Code, sign: Sign, wide: Lane, result: Xmm, source: Xmm) {
    let instructions: [Unary; 3] = match sign {
        Sign::Signed => [vpmovsxbw, vpmovsxwd, vpmovsxdq],
        Sign::Unsigned => [vpmovzxbw, vpmovzxwd, vpmovzxdq],
    };
    instructions[wide as usize - 1](code, result, source);
}

/// The first for singles and the second for doubles.
pub fn by_precision<T>(lane: Lane, single: T, double: T) -> T {
    if lane == Lane::D { double } else { single }
}

/// The immediate of a shuffle that takes these 32-bit lanes.
pub const fn order([first, second, third, fourth]: [u8; 4]) -> u8 {
    first | second << 2 | third << 4 | fourth << 6
}

pub const SWAP_HALVES: u8 = order([2, 3, 0, 1]);

/// Copies the lanes of `shape`, and clears the rest.
pub fn keep(code: &mut Code, shape: Shape, result: Xmm, source: Xmm) {
    match shape.bytes() {
        16 if result == source => {}
        16 => vmovaps(code, result, source),
        8 => vmovq(code, result, source),
        _ => vpand(code, result, source, shape.mask()),
    }
}
