//! Makes a case as short and plain as it can be while its last step still differs.

use anyhow::Result;

use super::{
    case::{Case, Value},
    descriptions::Descriptions,
};

/// `first_failing` gets all of a round's candidates at once, because each run starts an emulator.
pub fn shrink(
    descriptions: &Descriptions,
    mut case: Case,
    mut first_failing: impl FnMut(&[Case]) -> Result<Option<usize>>,
) -> Result<Case> {
    loop {
        let mut candidates = simpler_cases(descriptions, &case);
        match first_failing(&candidates)? {
            Some(index) => case = candidates.swap_remove(index),
            None => return Ok(case),
        }
    }
}

/// Each has fewer steps or an earlier choice somewhere, so shrinking ends.
fn simpler_cases(descriptions: &Descriptions, case: &Case) -> Vec<Case> {
    let last = case.steps.len() - 1;
    let drop_if_unused =
        |case: Case, step| if case.uses(step) { case } else { case.without(step).unwrap_or(case) };
    let essentials = (0..last).rev().fold(case.clone(), drop_if_unused);
    let mut cases: Vec<Case> = (essentials != *case).then_some(essentials).into_iter().collect();
    cases.extend((0..last).filter_map(|step| case.without(step)));
    for (index, step) in case.steps.iter().enumerate().rev() {
        let simplifier = Simplifier { descriptions, case, step: index };
        for holes in simplifier.variants(&descriptions.calls[step.call].code.holes, &step.holes) {
            let mut simpler = case.clone();
            simpler.steps[index].holes = holes;
            cases.push(simpler);
        }
    }
    cases
}

struct Simplifier<'a> {
    descriptions: &'a Descriptions,
    case: &'a Case,
    step: usize,
}

impl Simplifier<'_> {
    /// Every way to make one of `values` simpler.
    fn variants(&self, holes: &[String], values: &[Value]) -> Vec<Vec<Value>> {
        let mut variants = Vec::new();
        for (position, (hole, value)) in holes.iter().zip(values).enumerate() {
            for simpler in self.simpler_values(hole, value) {
                let mut variant = values.to_vec();
                variant[position] = simpler;
                variants.push(variant);
            }
        }
        variants
    }

    fn simpler_values(&self, hole: &str, value: &Value) -> Vec<Value> {
        let (choice, inner) = match value {
            Value::Made(maker) => {
                return self.made(hole).take_while(|step| step < maker).map(Value::Made).collect();
            }
            Value::Chosen(choice, inner) => (*choice, inner),
        };
        let inner_holes = &self.descriptions.values[choice].holes;
        let mut spare: Vec<(&String, &Value)> = inner_holes.iter().zip(inner).collect();
        let mut simpler = Vec::new();
        for earlier in self.descriptions.types[hole].start..choice {
            // Of two flags, either may be the one that matters.
            for _ in 0..2 {
                simpler.extend(self.build(earlier, &spare));
                spare.reverse();
            }
        }
        simpler.dedup();
        let variants = self.variants(inner_holes, inner).into_iter();
        simpler.extend(variants.map(|inner| Value::Chosen(choice, inner)));
        simpler
    }

    /// `choice` with its holes filled from `spare` where that has the type, or else plainly.
    fn build(&self, choice: usize, spare: &[(&String, &Value)]) -> Option<Value> {
        let fill = |hole: &String| match spare.iter().find(|(name, _)| *name == hole) {
            Some((_, value)) => Some((*value).clone()),
            None => match self.descriptions.types.get(hole) {
                Some(choices) => choices.clone().find_map(|choice| self.build(choice, &[])),
                None => self.made(hole).next().map(Value::Made),
            },
        };
        let holes: Option<_> = self.descriptions.values[choice].holes.iter().map(fill).collect();
        Some(Value::Chosen(choice, holes?))
    }

    fn made(&self, resource: &str) -> impl Iterator<Item = usize> {
        self.case.makers_of(self.descriptions, resource).take_while(|&maker| maker < self.step)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{descriptions::BUILT_IN, generate::generate, probe},
        *,
    };

    #[test]
    fn only_what_the_fault_needs_is_left() {
        let fails = |case: &Case| {
            let source = probe::source(&BUILT_IN, case);
            source.contains("result = syscall(SYS_openat") && source.contains("O_APPEND")
        };
        let cases = (0..).map(|index| generate(&BUILT_IN, 0, index));
        let last_appends = |case: &Case| {
            let source = probe::source(&BUILT_IN, case);
            source.lines().any(|line| line.contains("result =") && line.contains("O_APPEND"))
        };
        let case = cases.filter(|case| case.steps.len() > 6 && fails(case)).find(last_appends);
        let shrunk = shrink(&BUILT_IN, case.unwrap(), |cases| Ok(cases.iter().position(fails)));
        let shrunk = shrunk.unwrap();
        assert_eq!(shrunk.steps.len(), 1);
        let expected = r#"(SYS_openat, AT_FDCWD, "a", O_RDWR | O_APPEND | O_NONBLOCK, 0755)"#;
        assert!(probe::source(&BUILT_IN, &shrunk).contains(expected));
    }
}
