//! Which guest registers are kept in host registers.

use super::ir::Value;
use crate::machine::{Reg, VReg};

pub const GENERAL_SLOTS: usize = 11;
pub const VECTOR_SLOTS: usize = 10;

/// The guest register in each slot, by number. A slot is one host register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bank<const SLOTS: usize> {
    pub occupants: [u8; SLOTS],
    /// A bit for each register whose copy in memory may be out of date.
    pub written: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mapping {
    pub general: Bank<GENERAL_SLOTS>,
    pub vector: Bank<VECTOR_SLOTS>,
}

impl Mapping {
    /// In force between regions and at calls: the registers that compilers hand out first, most used first.
    pub const STANDARD: Self = Self {
        general: Bank {
            occupants: [0, 1, 2, 19, Reg::SP.0, 20, 3, 21, 4, 22, 5],
            written: u32::MAX,
        },
        vector: Bank { occupants: [0, 31, 30, 1, 29, 2, 28, 3, 27, 15], written: u32::MAX },
    };

    pub fn slot(&self, register: Reg) -> Option<usize> {
        self.general.slot(register.0)
    }

    pub fn holds(&self, value: Value) -> bool {
        match value {
            Value::Guest(register) => self.slot(register).is_some(),
            Value::GuestVector(register) => self.vector_slot(register).is_some(),
            _ => false,
        }
    }

    pub fn vector_slot(&self, register: VReg) -> Option<usize> {
        self.vector.slot(register.0)
    }
}

/// How much a piece of code uses each register of a bank.
#[derive(Default)]
pub struct Usage {
    weights: [u64; 32],
    written: u32,
}

impl Usage {
    pub fn note(&mut self, register: u8, weight: u64, is_write: bool) {
        if let Some(total) = self.weights.get_mut(usize::from(register)) {
            *total += weight;
            self.written |= u32::from(is_write) << register;
        }
    }
}

impl<const SLOTS: usize> Bank<SLOTS> {
    fn slot(&self, register: u8) -> Option<usize> {
        self.occupants.iter().position(|&occupant| occupant == register)
    }

    /// Gives the slots of little-used registers to those that gain more than `swap_cost` by it.
    pub fn adapted(mut self, usage: &Usage, swap_cost: u64) -> Self {
        let weight = |register: u8| usage.weights[usize::from(register)];
        loop {
            let absent = (0..32).filter(|&register| self.slot(register).is_none());
            let newcomer = absent.max_by_key(|&register| weight(register));
            let weakest = self.occupants.iter_mut().rev().min_by_key(|occupant| weight(**occupant));
            match (newcomer, weakest) {
                (Some(newcomer), Some(weakest))
                    if weight(newcomer) > weight(*weakest) + swap_cost =>
                {
                    self.written = (self.written | 1 << *weakest) & !(1 << newcomer)
                        | usage.written & 1 << newcomer;
                    *weakest = newcomer;
                }
                _ => return self,
            }
        }
    }

    /// The slots and occupants to store in going over to `next`.
    pub fn stores(self, next: Self) -> impl Iterator<Item = (usize, u8)> {
        let stays_written =
            move |slot: usize, old| next.occupants[slot] == old && next.is_written(old);
        self.occupants
            .into_iter()
            .enumerate()
            .filter(move |&(slot, old)| self.is_written(old) && !stays_written(slot, old))
    }

    /// Those to load after that.
    pub fn loads(self, next: Self) -> impl Iterator<Item = (usize, u8)> {
        next.occupants
            .into_iter()
            .enumerate()
            .filter(move |&(slot, new)| self.occupants[slot] != new)
    }

    fn is_written(&self, register: u8) -> bool {
        self.written >> register & 1 != 0
    }
}
