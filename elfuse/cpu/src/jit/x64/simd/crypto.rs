//! AES-NI, PCLMULQDQ and the SHA extensions.

use super::x86::*;
use crate::vector::{Aes, Lane, Part, Sha, Shape};

const REVERSE: u8 = order([3, 2, 1, 0]);

pub fn polynomial(
    code: &mut Code,
    lane: Lane,
    part: Part,
    result: Xmm,
    [left, right]: [Xmm; 2],
) -> Option<()> {
    (code.features().aes && lane == Lane::D)
        .then(|| vpclmulqdq(code, result, left, right, 0x11 * part as u8))
}

/// x86 has only whole rounds, which end by adding a key: here, zero.
pub fn aes(code: &mut Code, op: Aes, result: Xmm, state: Xmm) -> Option<()> {
    code.features().aes.then(|| match op {
        Aes::Substitute => vaesenclast(code, result, state, 0),
        Aes::InverseSubstitute => vaesdeclast(code, result, state, 0),
        Aes::Round => vaesenc(code, result, state, 0),
        Aes::InverseRound => vaesdec(code, result, state, 0),
        Aes::MixColumns => {
            vaesdeclast(code, T0, state, 0);
            vaesenc(code, result, T0, 0);
        }
        Aes::InverseMixColumns => vaesimc(code, result, state),
    })
}

pub fn sha(code: &mut Code, op: Sha, result: Xmm, [first, second, third]: [Xmm; 3]) -> Option<()> {
    code.features().sha.then(|| match op {
        // x86 has the words in the opposite order, and adds the round constant itself.
        Sha::Sha1Rounds(function) => {
            let constant = [0x5a82_7999, 0x6ed9_eba1, 0x8f1b_bcdc][function as usize];
            vpsubd(code, T1, third, splat(Lane::S, constant));
            keep(code, Shape::scalar(Lane::S), T0, second);
            vpaddd(code, T1, T1, T0);
            vpshufd(code, T1, T1, REVERSE);
            vpshufd(code, T0, first, REVERSE);
            sha1rnds4(code, T0, T1, function as u8);
            vpshufd(code, result, T0, REVERSE);
        }
        Sha::Sha1ScheduleFinish => {
            vpshufd(code, T0, first, REVERSE);
            vpshufd(code, T1, second, REVERSE);
            sha1msg2(code, T0, T1);
            vpshufd(code, result, T0, REVERSE);
        }
        // x86 splits the state into `abef` and `cdgh`, and takes two words at a time from XMM0.
        Sha::Sha256Rounds(part) => {
            let [low, high] = [order([1, 0, 1, 0]), order([3, 2, 3, 2])];
            vshufps(code, T2, second, first, low);
            vshufps(code, T1, second, first, high);
            vmovaps(code, T0, third);
            sha256rnds2(code, T1, T2);
            vpshufd(code, T0, third, SWAP_HALVES);
            sha256rnds2(code, T2, T1);
            vshufps(code, result, T2, T1, if part == Part::First { high } else { low });
        }
        Sha::Sha256ScheduleStart => {
            vmovaps(code, T0, first);
            sha256msg1(code, T0, second);
            vmovaps(code, result, T0);
        }
        Sha::Sha256ScheduleFinish => {
            vpalignr(code, T0, third, second, 4);
            vpaddd(code, T0, T0, first);
            sha256msg2(code, T0, third);
            vmovaps(code, result, T0);
        }
    })
}
