//! Shifts, of which x86 has none for bytes, and no signed one for doublewords.

use super::x86::*;
use crate::vector::{Lane, Sign};

/// Uses no scratch register.
pub fn shift_left(code: &mut Code, lane: Lane, result: Xmm, source: Xmm, amount: u8) {
    [vpsllw, vpsllw, vpslld, vpsllq][lane as usize](code, result, source, amount);
    if lane == Lane::B {
        vpand(code, result, result, splat(lane, 0xff << amount));
    }
}

/// Uses no scratch register.
pub fn shift_right(code: &mut Code, sign: Sign, lane: Lane, result: Xmm, source: Xmm, amount: u8) {
    match (sign, lane) {
        (Sign::Unsigned, _) => {
            [vpsrlw, vpsrlw, vpsrld, vpsrlq][lane as usize](code, result, source, amount);
            if lane == Lane::B {
                vpand(code, result, result, splat(lane, 0xff >> amount));
            }
        }
        (Sign::Signed, Lane::H) => vpsraw(code, result, source, amount),
        (Sign::Signed, Lane::S) => vpsrad(code, result, source, amount),
        (Sign::Signed, _) => {
            let amount = amount.min(lane.bits() as u8 - 1);
            let shifted_sign = splat(lane, lane.sign_bit() >> amount);
            shift_right(code, Sign::Unsigned, lane, result, source, amount);
            vpxor(code, result, result, shifted_sign);
            subtract(code, lane, result, result, shifted_sign);
        }
    }
}

/// SSHL and USHL, or with `round`, SRSHL and URSHL.
#[derive(Clone, Copy)]
pub struct ByLanes {
    pub sign: Sign,
    pub round: bool,
}

impl ByLanes {
    pub fn lower(
        self,
        code: &mut Code,
        lane: Lane,
        result: Xmm,
        source: Xmm,
        counts: Xmm,
    ) -> Option<()> {
        match (lane, self.sign, self.round) {
            (Lane::S, ..) | (Lane::D, Sign::Unsigned, false) => {
                self.both_ways(code, lane, result, source, counts);
            }
            // The even lanes and then the odd ones, each extended to 32 bits.
            (Lane::H, ..) => {
                vpslld(code, T1, source, 16);
                shift_right(code, self.sign, Lane::S, T1, T1, 16);
                self.both_ways(code, Lane::S, T1, T1, counts);
                vpsrld(code, T0, counts, 16);
                shift_right(code, self.sign, Lane::S, result, source, 16);
                self.both_ways(code, Lane::S, result, result, T0);
                vpslld(code, result, result, 16);
                vpblendw(code, result, result, T1, 0b0101_0101);
            }
            _ => return None,
        }
        Some(())
    }

    /// Shifts left by what is positive of each count's low byte, then right by what is negative.
    /// Uses T0 and T2; `counts` may be T0.
    fn both_ways(self, code: &mut Code, lane: Lane, result: Xmm, source: Xmm, counts: Xmm) {
        vpand(code, T0, counts, splat(lane, 0xff));
        vpxor(code, T2, T2, T2);
        vpmaxsb(code, T2, T2, T0);
        vpsubb(code, T0, T2, T0);
        by_precision::<Binary>(lane, vpsllvd, vpsllvq)(code, result, source, T2);
        let right = match self.sign {
            Sign::Signed => vpsravd,
            Sign::Unsigned => by_precision::<Binary>(lane, vpsrlvd, vpsrlvq),
        };
        if !self.round {
            return right(code, result, result, T0);
        }
        // The last step, where there is one, takes away half.
        vpsubusb(code, T2, T0, splat(lane, 1));
        right(code, result, result, T2);
        shift_right(code, self.sign, lane, T2, result, 1);
        vpsignd(code, T2, T2, T0);
        vpsubd(code, result, result, T2);
    }
}
