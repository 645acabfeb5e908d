//! Handing host registers from one guest register to another within a long block.
//!
//! Unrolled code uses more registers than the host has, but each for a short while. A result that
//! is about to be read takes the slot of the register that will be read last.

use super::emitter::Emitter;
use crate::jit::ir::{Kind, Op, Value};
use crate::jit::mapping::{Bank, Mapping};

/// In shorter blocks the gain does not pay for restoring the mapping at the end.
pub const MIN_OPS: usize = 48;
const LOOK_AHEAD: usize = 48;

impl Emitter<'_> {
    /// Must come after the flags have stopped depending on the result's old value.
    pub fn find_slot_for_result(&mut self, op: &Op) {
        let (mut next, upcoming) = (self.mapping, self.upcoming.0);
        let number = |value| match (value, op.result) {
            (Value::Guest(register), Value::Guest(_)) if register.0 < 32 => Some(register.0),
            (Value::GuestVector(register), Value::GuestVector(_)) => Some(register.0),
            _ => None,
        };
        let Some(result) = number(op.result) else { return };
        let has_moved = match op.result {
            Value::Guest(_) => admit(&mut next.general, result, op, upcoming, number),
            _ => admit(&mut next.vector, result, op, upcoming, number),
        };
        if has_moved {
            self.store_for(&next);
            // After a fault, a register that is in its standard slot is taken to be loaded.
            let may_stay =
                matches!(op.kind, Kind::Access(..)) && Mapping::STANDARD.holds(op.result);
            if may_stay || op.operands.contains(&op.result) {
                self.load_for(&next);
            }
            self.mapping = next;
        }
    }

    pub fn note_written(&mut self, result: Value) {
        match result {
            Value::Guest(register) if register.0 < 32 => {
                self.mapping.general.written |= 1 << register.0
            }
            Value::GuestVector(register) => self.mapping.vector.written |= 1 << register.0,
            _ => {}
        }
    }
}

/// Gives `result` a slot if it deserves one. Until it is written, memory has its value.
fn admit<const SLOTS: usize>(
    bank: &mut Bank<SLOTS>,
    result: u8,
    op: &Op,
    upcoming: &[Op],
    number: impl Fn(Value) -> Option<u8>,
) -> bool {
    const NEVER: usize = usize::MAX;
    if bank.occupants.contains(&result) {
        return false;
    }
    let mut next_read = [None; 32];
    for (distance, later) in upcoming.iter().take(LOOK_AHEAD).enumerate() {
        let reads = later.operands.map(|value| (value, distance));
        for (value, when) in reads.into_iter().chain([(later.result, NEVER)]) {
            if let Some(register) = number(value) {
                next_read[usize::from(register)].get_or_insert(when);
            }
        }
    }
    // What is not mentioned again may be wanted after the block.
    let next_read = |register: u8| next_read[usize::from(register)].unwrap_or(LOOK_AHEAD);
    let is_operand =
        |register| op.operands.into_iter().any(|value| number(value) == Some(register));
    let candidates = bank.occupants.iter_mut().filter(|occupant| !is_operand(**occupant));
    match candidates.max_by_key(|occupant| next_read(**occupant)) {
        Some(victim) if next_read(result) < next_read(*victim).min(LOOK_AHEAD) / 2 => {
            *victim = result;
            bank.written &= !(1 << result);
            true
        }
        _ => false,
    }
}
