//! Keeping track of the guest's flags, and the operations that set and read them.
//!
//! A comparison of guest registers emits nothing. It is done where its outcome is read, which lets
//! the host fuse it with a branch, and is saved only if the flags would otherwise be lost.

use super::assembler::emit;
use super::emitter::Emitter;
use super::encoding::{Alu, Cc, Operand, RAX, RCX, state};
use super::jumps::Via;
use super::saved_flags::{self, Lazy};
use crate::jit::ir::{Op, Value};
use crate::jit::liveness::Need;
use crate::jit::thread::offsets::{FLAG_LEFT, FLAG_RIGHT, FLAGS};
use crate::machine::{Condition, FlagOp, Size, Width};

/// What the host's flags were last set by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostFlags {
    /// The host's carry is the opposite of the guest's.
    Subtraction,
    Addition,
    /// Parity means unordered. The zero and carry flags then are both set, or else both clear.
    Float {
        unordered_is_below: bool,
    },
}

/// A comparison or test whose operands are still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    is_and: bool,
    width: Width,
    operands: [Value; 2],
}

/// All the places where the flags can be had. If they are dead there may be none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlagState {
    pub host: Option<HostFlags>,
    recipe: Option<Recipe>,
    saved: bool,
}

impl FlagState {
    pub const SAVED: Self = Self { host: None, recipe: None, saved: true };

    pub fn in_host(host: HostFlags) -> Self {
        Self { host: Some(host), recipe: None, saved: false }
    }

    pub fn needs_saving(&self) -> bool {
        !self.saved && (self.host.is_some() || self.recipe.is_some())
    }

    /// The part that [`Emitter::save_flags`] looks at.
    pub fn for_saving(self) -> Self {
        match self.recipe {
            _ if !self.needs_saving() => Self::SAVED,
            Some(_) => Self { host: None, ..self },
            None => self,
        }
    }
}

/// `CMN` with a constant sets the same flags as `CMP` with its negation, unless that is itself.
fn as_comparison(op: FlagOp, width: Width, right: Value) -> (FlagOp, Value) {
    match (op, right) {
        (FlagOp::Add, Value::Constant(constant)) if constant & width.mask() >> 1 != 0 => {
            (FlagOp::Subtract, Value::Constant(constant.wrapping_neg()))
        }
        _ => (op, right),
    }
}

impl Emitter<'_> {
    /// Must come before any code that changes the host's flags, while RAX is still free.
    pub fn clobber_flags(&mut self) {
        if self.are_host_flags_precious() {
            self.save_flags();
        }
        self.flags.host = None;
    }

    /// Whether it is worth a longer instruction to leave the host's flags alone.
    pub fn are_host_flags_precious(&self) -> bool {
        self.flags.host.is_some() && self.flags.recipe.is_none() && self.need != Need::Dead
    }

    pub fn before_writing(&mut self, place: Value, is_about_to_read: bool) {
        let Some(recipe) = self.flags.recipe.filter(|recipe| recipe.operands.contains(&place))
        else {
            return;
        };
        if self.need == Need::Escapes {
            self.save_flags();
        }
        if (self.need == Need::Read || is_about_to_read) && self.flags.host.is_none() {
            self.follow(recipe);
        }
        self.flags.recipe = None;
    }

    /// Uses RAX.
    pub fn save_flags(&mut self) {
        match self.flags {
            FlagState { saved: true, .. } | FlagState { host: None, recipe: None, .. } => return,
            FlagState { recipe: Some(recipe), .. } => self.save_recipe(recipe),
            FlagState { host: Some(HostFlags::Float { .. }), .. } => {
                emit!(*self.out; lahf; mov al, saved_flags::FLOAT as i8);
                self.out.mov(Size::Word, state(FLAGS), RAX);
            }
            _ => {
                self.orient_carry(HostFlags::Subtraction);
                emit!(*self.out; lahf; seto al);
                self.out.mov(Size::Word, state(FLAGS), RAX);
            }
        }
        self.flags.saved = true;
    }

    fn save_recipe(&mut self, Recipe { is_and, width, operands }: Recipe) {
        let [left, right] = operands.map(|value| self.operand(value, width));
        let immediate = match right {
            Operand::Immediate(value) => value
                .checked_mul(1 << Lazy::IMMEDIATE_SHIFT)
                .filter(|&value| i32::try_from(value).is_ok()),
            _ => None,
        };
        for (field, operand) in [(FLAG_LEFT, left), (FLAG_RIGHT, right)]
            .into_iter()
            .take(if immediate.is_some() { 1 } else { 2 })
        {
            let operand = self.storable(Width::W64, operand, RAX);
            self.out.mov(Size::Double, state(field), operand);
        }
        let form = Lazy { is_and, width, has_immediate: immediate.is_some() }.form();
        self.out.mov(
            Size::Word,
            state(FLAGS),
            Operand::Immediate(immediate.unwrap_or(0) | i64::from(form)),
        );
    }

    fn follow(&mut self, Recipe { is_and, width, operands }: Recipe) {
        let op = if is_and { FlagOp::And } else { FlagOp::Subtract };
        self.flags.host = Some(self.compare(op, width, operands));
    }

    /// Sets the host's flags and keeps no result. Uses RAX and RCX.
    fn compare(&mut self, op: FlagOp, width: Width, operands: [Value; 2]) -> HostFlags {
        let [left, right] = operands.map(|value| self.operand(value, width));
        let left = match (left, right) {
            _ if op == FlagOp::Add || self.rax_holds(left) => None,
            (Operand::Immediate(_), _) | (Operand::Memory(_), Operand::Memory(_)) => None,
            _ => Some(left),
        }
        .unwrap_or_else(|| {
            self.fetch(width, RAX, left);
            RAX.into()
        });
        match (op, left, self.encodable(right, RCX)) {
            (FlagOp::Subtract, Operand::Register(_), Operand::Immediate(0)) => {
                self.out.test(width.size(), left, left)
            }
            (FlagOp::Subtract, _, right) => self.out.alu(Alu::Compare, width.size(), left, right),
            (FlagOp::And, _, right) => self.out.test(width.size(), left, right),
            (_, _, right) => self.out.alu(Alu::Add, width.size(), left, right),
        }
        if op == FlagOp::Subtract { HostFlags::Subtraction } else { HostFlags::Addition }
    }

    /// Leaves the packed form in EAX.
    fn load_saved_flags(&mut self) {
        let (pack, packed) = (self.toolkit.trampolines.pack_flags, self.out.label());
        let unpacked = self.out.cold(|out| {
            out.go(Via::Call, pack);
            out.go_to_label(Via::Jump, packed);
        });
        self.out.mov(Size::Word, RAX, state(FLAGS));
        emit!(*self.out; cmp al, saved_flags::LAST_PACKED as i8);
        self.out.go(Via::JumpIf(!Cc::BELOW_OR_EQUAL), unpacked);
        self.out.bind(packed);
        self.flags.host = None;
    }

    fn restore_flags(&mut self) {
        self.load_saved_flags();
        self.out.restore_flags();
        self.flags.host = Some(HostFlags::Subtraction);
    }

    fn bring_flags_to_host(&mut self) {
        match self.flags {
            FlagState { host: Some(_), .. } => {}
            FlagState { recipe: Some(recipe), .. } => self.follow(recipe),
            _ => self.restore_flags(),
        }
    }

    fn orient_carry(&mut self, wanted: HostFlags) {
        if self.flags.host.replace(wanted) != Some(wanted) {
            emit!(*self.out; cmc);
        }
    }

    /// Puts the flags in the host's, and returns how to test them there. Uses RAX and RCX.
    pub fn condition(&mut self, condition: Condition) -> Cc {
        use Condition::*;
        self.bring_flags_to_host();
        let even = Condition::decode(condition as u32 & !1);
        let holds = match (self.flags.host, even) {
            (Some(HostFlags::Float { .. }), Overflow) => Cc::PARITY,
            (Some(HostFlags::Float { .. }), _) => {
                self.treat_unordered_as_below(matches!(even, GreaterOrEqual | Greater));
                match even {
                    Equal => Cc::EQUAL,
                    Minus => Cc::BELOW,
                    CarrySet | GreaterOrEqual => !Cc::BELOW,
                    _ => !Cc::BELOW_OR_EQUAL,
                }
            }
            (Some(HostFlags::Addition), CarrySet) => Cc::BELOW,
            (_, CarrySet) => !Cc::BELOW,
            (_, Higher) => {
                self.orient_carry(HostFlags::Subtraction);
                !Cc::BELOW_OR_EQUAL
            }
            (_, Equal) => Cc::EQUAL,
            (_, Minus) => Cc::SIGN,
            (_, Overflow) => Cc::OVERFLOW,
            (_, GreaterOrEqual) => !Cc::LESS,
            _ => !Cc::LESS_OR_EQUAL,
        };
        if condition == even { holds } else { !holds }
    }

    fn treat_unordered_as_below(&mut self, unordered_is_below: bool) {
        const PARITY: i8 = 0x04;
        const ZERO_AND_CARRY: i8 = 0x41;
        let wanted = HostFlags::Float { unordered_is_below };
        if self.flags.host.replace(wanted) != Some(wanted) {
            let done = self.out.label();
            let bits = PARITY | if unordered_is_below { ZERO_AND_CARRY } else { 0 };
            let unordered = self.out.cold(|out| emit!(*out; mov ah, bits; sahf; jmp =>done));
            self.out.go(Via::JumpIf(Cc::PARITY), unordered);
            self.out.bind(done);
        }
    }

    pub fn with_flags(&mut self, op: &Op, flag_op: FlagOp) {
        let (alu, host) = match flag_op {
            FlagOp::Add => (Alu::Add, HostFlags::Addition),
            FlagOp::Subtract => (Alu::Subtract, HostFlags::Subtraction),
            FlagOp::And => (Alu::And, HostFlags::Addition),
            FlagOp::AddWithCarry => (Alu::AddWithCarry, HostFlags::Addition),
            FlagOp::SubtractWithCarry => (Alu::SubtractWithBorrow, HostFlags::Subtraction),
        };
        if op.reads_flags() {
            if let Some(HostFlags::Float { .. }) = self.flags.host {
                self.treat_unordered_as_below(false);
                self.flags.host = Some(HostFlags::Subtraction);
            }
            self.bring_flags_to_host();
            self.orient_carry(host);
        } else if !matches!(op.result, Value::Guest(_)) && !self.is_used_later(op.result) {
            return self.defer_comparison(op, flag_op);
        }
        self.arithmetic(op, alu);
        self.flags = FlagState::in_host(host);
        if flag_op == FlagOp::And && matches!(op.result, Value::Guest(_)) {
            self.flags.recipe = Some(Recipe {
                is_and: true,
                width: op.width,
                operands: [op.result, Value::Constant(u64::MAX)],
            });
        }
    }

    fn defer_comparison(&mut self, op: &Op, flag_op: FlagOp) {
        let (flag_op, right) = as_comparison(flag_op, op.width, op.operands[1]);
        let operands = [op.operands[0], right];
        self.flags = if flag_op == FlagOp::Add
            || operands.iter().any(|value| matches!(value, Value::Temporary(_)))
        {
            FlagState::in_host(self.compare(flag_op, op.width, operands))
        } else {
            let recipe = Recipe { is_and: flag_op == FlagOp::And, width: op.width, operands };
            FlagState { host: None, recipe: Some(recipe), saved: false }
        };
    }

    pub fn compare_if(&mut self, op: &Op, condition: Condition, flag_op: FlagOp, otherwise: u64) {
        let (flag_op, right) = as_comparison(flag_op, op.width, op.operands[1]);
        let (holds, compare) = (self.condition(condition), self.out.label());
        self.out.skip_if(holds, compare);
        self.out.set_flags(otherwise);
        emit!(*self.out; jmp BYTE >done; =>compare);
        self.flags = FlagState::in_host(self.compare(flag_op, op.width, [op.operands[0], right]));
        self.orient_carry(HostFlags::Subtraction);
        emit!(*self.out; done:);
    }

    pub fn select(&mut self, op: &Op, condition: Condition) {
        let (mut holds, target) = (self.condition(condition), self.target(op.result));
        let [mut if_true, mut if_false] = self.inputs(op);
        if if_true == target.into() || if_true == Operand::Immediate(0) && if_false != target.into()
        {
            (holds, if_true, if_false) = (!holds, if_false, if_true);
        }
        if (if_true, if_false) == (Operand::Immediate(1), Operand::Immediate(0)) {
            self.out.set_if(holds, RAX);
            self.out.zero_extend(Size::Byte, target, RAX.into());
        } else {
            self.fetch(op.width, target, if_false);
            let if_true = self.not_immediate(op.width, if_true, RCX);
            self.out.move_if(holds, op.width.size(), target, if_true);
        }
        self.deliver(op.result, target);
    }

    pub fn read_flags(&mut self, op: &Op) {
        self.save_flags();
        self.load_saved_flags();
        self.out.unpack_flags();
        self.deliver(op.result, RAX);
    }

    pub fn write_flags(&mut self, op: &Op) {
        self.fetch(Width::W32, RAX, self.operand(op.operands[0], Width::W32));
        self.out.pack_flags();
        self.out.mov(Size::Word, state(FLAGS), RAX);
        self.flags = FlagState::SAVED;
    }
}
