//! Checks against the host's IEEE arithmetic, and of the places where Arm has rules of its own.
//! The `cpu` corpus compares every instruction and mode with the reference.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Environment, Format, Rounding, Unit};

fn run(format: Format, fpcr: u32, operation: impl FnOnce(&mut Unit) -> u64) -> (u64, u32) {
    let mut environment = Environment { fpcr, fpsr: 0 };
    let result = operation(&mut Unit::new(format, &mut environment));
    (result, environment.fpsr)
}

fn agrees(expected: f64, operation: impl FnOnce(&mut Unit) -> u64) -> bool {
    let (result, _) = run(Format::Double, 0, operation);
    result == expected.to_bits() || (expected.is_nan() && f64::from_bits(result).is_nan())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn doubles_agree_with_the_host(left: f64, right: f64, nudge in -4..4i64) {
        let (first, second) = (left.to_bits(), right.to_bits());
        prop_assert!(agrees(left + right, |unit| unit.add(first, second)));
        prop_assert!(agrees(left * right, |unit| unit.multiply(first, second)));
        prop_assert!(agrees(left / right, |unit| unit.divide(first, second)));
        prop_assert!(agrees(left.sqrt(), |unit| unit.square_root(first)));
        let cancelling = (-left * right).to_bits().wrapping_add_signed(nudge);
        let fused = left.mul_add(right, f64::from_bits(cancelling));
        prop_assert!(agrees(fused, |unit| unit.multiply_add(cancelling, first, second)));
        let narrow = |unit: &mut Unit| unit.convert(first, Format::Single, Rounding::NearestEven);
        prop_assert_eq!(run(Format::Double, 0, narrow).0, u64::from((left as f32).to_bits()));
    }
}

#[test]
fn tininess_is_judged_before_rounding() {
    let (largest_denormal, just_over_one) = (0x007f_ffff, 0x3f80_0001);
    assert_eq!(
        run(Format::Single, 0, |unit| unit.multiply(largest_denormal, just_over_one)),
        (Format::Single.smallest_normal(), Environment::UNDERFLOW | Environment::INEXACT)
    );
}

#[test]
fn a_signaling_nan_wins_over_an_earlier_quiet_one() {
    assert_eq!(
        run(Format::Single, 0, |unit| unit.add(0x7fc0_0001, 0xff80_0002)),
        (0xffc0_0002, Environment::INVALID)
    );
}

#[test]
fn flushing_a_result_is_not_inexact() {
    let (tiny, half) = (Format::Single.smallest_normal(), Format::Single.power_of_two(-1));
    assert_eq!(
        run(Format::Single, Environment::FLUSH_TO_ZERO, |unit| unit.multiply(tiny, half)),
        (0, Environment::UNDERFLOW)
    );
}
