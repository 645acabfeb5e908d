//! From an instruction word to the function that gives its meaning.
//!
//! Each encoding is one row of an [`encodings!`] table. In a row's pattern, `0` and `1` must match,
//! `-` matches anything, spaces are ignored, and a letter names a field. The function receives the
//! fields listed, each converted to its parameter's type; an argument in braces is passed as it is.
//! The first row that matches wins, and a word that matches none is undefined.
//!
//! ```text
//! encodings! {
//!     "z 0 0 11010110 mmmmm 00001 0 nnnnn ddddd" => two_source({ BinaryOp::Divide }, z, m, n, d);
//! }
//! ```

use std::sync::atomic::{AtomicU16, Ordering};

use crate::machine::{Condition, Machine, Outcome, Reg, Size, Stop, VReg, Width};
use crate::semantics;

pub type Meaning<M> = fn(&mut M, u32) -> Outcome;

pub struct Row<M> {
    pub mask: u32,
    pub bits: u32,
    pub meaning: Meaning<M>,
}

/// Defines `rows`, a module's table.
macro_rules! encodings {
    ($($pattern:literal => $meaning:ident($($argument:tt),*);)*) => {
        pub const fn rows<M: $crate::machine::Machine>() -> &'static [$crate::decode::Row<M>] {
            const { &[$($crate::decode::Row {
                mask: $crate::decode::positions($pattern, "0") | $crate::decode::positions($pattern, "1"),
                bits: $crate::decode::positions($pattern, "1"),
                meaning: |machine: &mut M, _word| {
                    $meaning(machine, $($crate::decode::encodings!(@argument $pattern, _word, $argument)),*)
                },
            }),*] }
        }
    };
    (@argument $pattern:literal, $word:ident, $letter:ident) => {
        $crate::decode::field::<_, { $crate::decode::positions($pattern, stringify!($letter)) }>($word)
    };
    (@argument $pattern:literal, $word:ident, { $constant:expr }) => { $constant };
}
pub(crate) use encodings;

/// The bits that `symbol` marks in `pattern`.
pub const fn positions(pattern: &str, symbol: &str) -> u32 {
    assert!(symbol.len() == 1, "a field is named by one letter");
    let (mut rest, mut mask, mut length) = (pattern.as_bytes(), 0, 0);
    while let [first, tail @ ..] = rest {
        if *first != b' ' {
            mask = mask << 1 | (*first == symbol.as_bytes()[0]) as u32;
            length += 1;
        }
        rest = tail;
    }
    assert!(length == 32, "a pattern has 32 bits");
    mask
}

/// Joins the bits of `word` that `MASK` selects.
#[inline(always)]
pub fn field<T: Field, const MASK: u32>(word: u32) -> T {
    const { assert!(MASK != 0, "the pattern has no such field") };
    let (mut rest, mut value, mut length) = (MASK, 0, 0);
    while rest != 0 {
        let start = rest.trailing_zeros();
        let run = (rest >> start).trailing_ones();
        let ones = u32::MAX >> (32 - run);
        value |= (word >> start & ones) << length;
        length += run;
        rest &= !(ones << start);
    }
    T::from_field(value, length)
}

/// A parameter that can be filled from a field `length` bits long.
pub trait Field {
    fn from_field(value: u32, length: u32) -> Self;
}

macro_rules! fields {
    ($($type:ty: |$value:ident, $length:pat_param| $conversion:expr;)*) => {
        $(impl Field for $type {
            #[inline(always)]
            fn from_field($value: u32, $length: u32) -> Self {
                $conversion
            }
        })*
    };
}
pub(crate) use fields;

fields! {
    bool: |value, _| value != 0;
    u8: |value, _| value as u8;
    u32: |value, _| value;
    u64: |value, _| value.into();
    usize: |value, _| value as usize;
    i64: |value, length| i64::from(value) << (64 - length) >> (64 - length);
    Reg: |value, _| Reg::numbered(value as u8);
    VReg: |value, _| VReg(value as u8);
    Width: |value, _| if value == 0 { Width::W32 } else { Width::W64 };
    Size: |value, _| [Size::Byte, Size::Half, Size::Word, Size::Double][value as usize & 0b11];
    Condition: |value, _| Condition::decode(value);
}

/// The meaning of a reserved encoding.
pub fn undefined<M>(_machine: &mut M) -> Outcome {
    Err(Stop::UNDEFINED)
}

/// Rejects an encoding unless it is `allowed`.
pub fn require(allowed: bool) -> Outcome {
    if allowed { Ok(()) } else { Err(Stop::UNDEFINED) }
}

const PREFIX_BITS: u32 = 11;
const PREFIX_MASK: u32 = !(u32::MAX >> PREFIX_BITS);

/// For each value of a word's top bits, the first table and row that can match. It is filled as words
/// are met, so that starting costs nothing.
static FIRST_CANDIDATE: [AtomicU16; 1 << PREFIX_BITS] = [const { AtomicU16::new(0) }; _];

pub fn decode<M: Machine>(word: u32) -> Meaning<M> {
    let known = &FIRST_CANDIDATE[(word >> (32 - PREFIX_BITS)) as usize];
    let [table, row] = match known.load(Ordering::Relaxed) {
        0 => first_candidate::<M>(word)
            .inspect(|place| known.store(u16::from_be_bytes(*place), Ordering::Relaxed))
            .unwrap_or_default(),
        place => place.to_be_bytes(),
    }
    .map(usize::from);
    let tables = semantics::tables::<M>();
    let find = |rows: &'static [Row<M>]| rows.iter().find(|row| word & row.mask == row.bits);
    let row =
        find(&tables[table][row..]).or_else(|| tables[table + 1..].iter().copied().find_map(find));
    row.map_or(|machine, _| undefined(machine), |row| row.meaning)
}

#[cold]
fn first_candidate<M: Machine>(word: u32) -> Option<[u8; 2]> {
    (0..).zip(semantics::tables::<M>()).find_map(|(table, rows)| {
        let row = rows.iter().position(|row| (word ^ row.bits) & row.mask & PREFIX_MASK == 0)?;
        Some([table, u8::try_from(row).unwrap_or(u8::MAX)])
    })
}

/// Remembers the meanings of recent words.
pub struct Decoder<M> {
    recent: Box<[Option<Decoded<M>>; 1 << RECENT_BITS]>,
}

type Decoded<M> = (u32, Meaning<M>);

const RECENT_BITS: u32 = 10;

impl<M: Machine> Decoder<M> {
    pub fn new() -> Self {
        Self { recent: Box::new([None; _]) }
    }

    #[inline]
    pub fn decode(&mut self, word: u32) -> Meaning<M> {
        const GOLDEN_RATIO: u32 = 0x9e37_79b1;
        match &mut self.recent[(word.wrapping_mul(GOLDEN_RATIO) >> (32 - RECENT_BITS)) as usize] {
            Some((known, meaning)) if *known == word => *meaning,
            slot => slot.insert((word, decode(word))).1,
        }
    }
}
