//! The steps of an AES round (FIPS 197).

use std::array;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aes {
    /// ShiftRows and SubBytes.
    Substitute,
    InverseSubstitute,
    MixColumns,
    InverseMixColumns,
    /// `Substitute` and then `MixColumns`, which the JIT joins.
    Round,
    InverseRound,
}

impl Aes {
    /// The one step that does this one and then `next`, if there is one.
    pub fn then(self, next: Self) -> Option<Self> {
        match (self, next) {
            (Self::Substitute, Self::MixColumns) => Some(Self::Round),
            (Self::InverseSubstitute, Self::InverseMixColumns) => Some(Self::InverseRound),
            _ => None,
        }
    }

    pub(super) fn evaluate(self, state: u128) -> u128 {
        let bytes = state.to_le_bytes();
        // Byte `at` is in row `at % 4` and column `at / 4`; row `r` rotates by `r` columns.
        let substitute = |table: &[u8; 256], stride: usize| {
            array::from_fn(|at| table[usize::from(bytes[at * stride % 16])])
        };
        let mix = |factors: [u8; 4]| {
            array::from_fn(|at| {
                (0..4).fold(0, |sum, row| {
                    sum ^ multiply(bytes[at & !3 | (at + row) & 3], factors[row])
                })
            })
        };
        u128::from_le_bytes(match self {
            Self::Substitute => substitute(&S_BOX, 5),
            Self::InverseSubstitute => substitute(&INVERSE_S_BOX, 13),
            Self::MixColumns => mix([2, 3, 1, 1]),
            Self::InverseMixColumns => mix([14, 11, 13, 9]),
            Self::Round => return Self::MixColumns.evaluate(Self::Substitute.evaluate(state)),
            Self::InverseRound => {
                return Self::InverseMixColumns.evaluate(Self::InverseSubstitute.evaluate(state));
            }
        })
    }
}

/// Multiplies in GF(2^8), modulo x^8 + x^4 + x^3 + x + 1.
const fn multiply(mut left: u8, mut right: u8) -> u8 {
    let mut product = 0;
    while right != 0 {
        product ^= left * (right & 1);
        left = (left << 1) ^ ((left >> 7) * 0x1b);
        right >>= 1;
    }
    product
}

/// The affine transform of each byte's multiplicative inverse.
const S_BOX: [u8; 256] = {
    const GENERATOR: u8 = 0x03;
    const GENERATOR_INVERSE: u8 = 0xf6;
    const OFFSET: u8 = 0x63;
    let mut table = [OFFSET; 256];
    let (mut byte, mut inverse) = (1u8, 1u8);
    loop {
        let mut rotation = 0;
        while rotation <= 4 {
            table[byte as usize] ^= inverse.rotate_left(rotation);
            rotation += 1;
        }
        (byte, inverse) = (multiply(byte, GENERATOR), multiply(inverse, GENERATOR_INVERSE));
        if byte == 1 {
            break table;
        }
    }
};

const INVERSE_S_BOX: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[S_BOX[byte] as usize] = byte as u8;
        byte += 1;
    }
    table
};
