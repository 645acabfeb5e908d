//! Splits work evenly, and alike on every machine.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The shard, from 0, of each weight: the heaviest item goes to the lightest shard, and so on.
pub fn assign(weights: &[u64], count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..weights.len()).collect();
    order.sort_by_key(|&item| Reverse(weights[item]));
    let mut loads: BinaryHeap<Reverse<(u64, usize)>> =
        (0..count).map(|shard| Reverse((0, shard))).collect();
    let mut owners = vec![0; weights.len()];
    for item in order {
        if let Some(mut lightest) = loads.peek_mut() {
            let Reverse((load, shard)) = &mut *lightest;
            *load = load.saturating_add(weights[item].max(1));
            owners[item] = *shard;
        }
    }
    owners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_test_balances_many_quick_ones() {
        assert_eq!(assign(&[10, 40, 10, 10, 10], 2), [1, 0, 1, 1, 1]);
    }

    #[test]
    fn tests_of_unknown_duration_are_dealt_in_turn() {
        assert_eq!(assign(&[0; 5], 3), [0, 1, 2, 0, 1]);
    }
}
