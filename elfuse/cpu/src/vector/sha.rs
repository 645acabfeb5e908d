//! Rounds and message schedules of SHA-1 and SHA-256 (FIPS 180-4), four words at a time.
//! Variables have the standard's one-letter names.

use std::array;

use super::{Lane, Part, Shape};

/// A step of the message schedule takes the oldest words first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sha {
    /// Four SHA-1 rounds on `abcd`, `e`, and four message words with their constant added.
    Sha1Rounds(Sha1Function),
    /// Four SHA-256 rounds on `abcd`, `efgh` and such words; gives one half of the new state.
    Sha256Rounds(Part),
    Sha1ScheduleFinish,
    Sha256ScheduleStart,
    Sha256ScheduleFinish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sha1Function {
    Choose,
    Parity,
    Majority,
}

type Words = [u32; 4];

impl Sha {
    pub(super) fn evaluate(self, operands: [u128; 3]) -> u128 {
        let [first, second, third]: [Words; 3] =
            operands.map(|vector| array::from_fn(|at| Lane::S.get(vector, at as u32) as u32));
        let words = match self {
            Self::Sha1Rounds(function) => sha1_rounds(function, first, second[0], third),
            Self::Sha256Rounds(part) => sha256_rounds(first, second, third)[part as usize],
            Self::Sha1ScheduleFinish => {
                let mut words = first;
                for at in 0..4 {
                    let three_back = if at < 3 { second[at + 1] } else { words[0] };
                    words[at] = (words[at] ^ three_back).rotate_left(1);
                }
                words
            }
            Self::Sha256ScheduleStart => {
                let next = [first[1], first[2], first[3], second[0]];
                array::from_fn(|at| first[at].wrapping_add(small_sigma(next[at], [7, 18], 3)))
            }
            Self::Sha256ScheduleFinish => {
                let seven_back = [second[1], second[2], second[3], third[0]];
                let mut words = first;
                for at in 0..4 {
                    let two_back = if at < 2 { third[at + 2] } else { words[at - 2] };
                    words[at] =
                        sum([words[at], seven_back[at], small_sigma(two_back, [17, 19], 10)]);
                }
                words
            }
        };
        Shape::full(Lane::S).build(|at| words[at as usize].into())
    }
}

fn sha1_rounds(function: Sha1Function, abcd: Words, mut e: u32, words: Words) -> Words {
    let [mut a, mut b, mut c, mut d] = abcd;
    for word in words {
        let mixed = match function {
            Sha1Function::Choose => choose(b, c, d),
            Sha1Function::Parity => b ^ c ^ d,
            Sha1Function::Majority => majority(b, c, d),
        };
        [a, b, c, d, e] = [sum([a.rotate_left(5), mixed, e, word]), a, b.rotate_left(30), c, d];
    }
    [a, b, c, d]
}

fn sha256_rounds(abcd: Words, efgh: Words, words: Words) -> [Words; 2] {
    words.into_iter().fold([abcd, efgh], |[[a, b, c, d], [e, f, g, h]], word| {
        let shared = sum([h, big_sigma(e, [6, 11, 25]), choose(e, f, g), word]);
        let next_a = sum([shared, big_sigma(a, [2, 13, 22]), majority(a, b, c)]);
        [[next_a, a, b, c], [d.wrapping_add(shared), e, f, g]]
    })
}

fn sum<const N: usize>(terms: [u32; N]) -> u32 {
    terms.into_iter().fold(0, u32::wrapping_add)
}

fn choose(x: u32, y: u32, z: u32) -> u32 {
    x & y | !x & z
}

fn majority(x: u32, y: u32, z: u32) -> u32 {
    x & y | (x | y) & z
}

fn big_sigma(word: u32, rotations: [u32; 3]) -> u32 {
    rotations.into_iter().fold(0, |mixed, rotation| mixed ^ word.rotate_right(rotation))
}

fn small_sigma(word: u32, rotations: [u32; 2], shift: u32) -> u32 {
    word.rotate_right(rotations[0]) ^ word.rotate_right(rotations[1]) ^ word >> shift
}
