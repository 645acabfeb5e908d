//! Conditions on the NZCV flags.

/// In the order of their encodings, so that each odd one but the last is the opposite of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Equal,
    NotEqual,
    CarrySet,
    CarryClear,
    Minus,
    Plus,
    Overflow,
    NoOverflow,
    Higher,
    LowerOrSame,
    GreaterOrEqual,
    Less,
    Greater,
    LessOrEqual,
    Always,
}

impl Condition {
    pub const NEGATIVE: u64 = 1 << 31;
    pub const ZERO: u64 = 1 << 30;
    pub const CARRY: u64 = 1 << 29;
    pub const OVERFLOW: u64 = 1 << 28;
    pub const FLAGS_SHIFT: u32 = 28;
    pub const FLAGS: u64 = 0xf << Self::FLAGS_SHIFT;

    pub fn decode(bits: u32) -> Self {
        use Condition::*;
        [
            Equal,
            NotEqual,
            CarrySet,
            CarryClear,
            Minus,
            Plus,
            Overflow,
            NoOverflow,
            Higher,
            LowerOrSame,
            GreaterOrEqual,
            Less,
            Greater,
            LessOrEqual,
            Always,
            Always,
        ][bits as usize & 0xf]
    }

    #[inline]
    pub fn holds(self, nzcv: u64) -> bool {
        use Condition::*;
        let [negative, zero, carry, overflow] =
            [Self::NEGATIVE, Self::ZERO, Self::CARRY, Self::OVERFLOW].map(|flag| nzcv & flag != 0);
        let even_holds = match self {
            Equal | NotEqual => zero,
            CarrySet | CarryClear => carry,
            Minus | Plus => negative,
            Overflow | NoOverflow => overflow,
            Higher | LowerOrSame => carry && !zero,
            GreaterOrEqual | Less => negative == overflow,
            Greater | LessOrEqual => negative == overflow && !zero,
            Always => true,
        };
        even_holds != (self as u8 & 1 == 1)
    }
}
