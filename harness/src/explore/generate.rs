//! Makes cases from the descriptions.

use fastrand::Rng;

use super::{
    case::{Case, Step, Value},
    descriptions::{Descriptions, Template},
};

/// Keeps a probe within its line limit even when nothing can be shrunk away.
const MOST_STEPS: usize = 12;
const FEWEST_STEPS: usize = 4;

/// Calls mostly succeed, and mostly meet on the same objects, so that state builds up.
const WEIGHT_OF_PLAINEST: usize = 3;
const WEIGHT_OF_REUSE: usize = 4;
const ONE_IN_THIS_MANY_IS_FRESH: u8 = 8;

/// Depends on nothing but its arguments, so any thread may make any case.
pub fn generate(descriptions: &Descriptions, seed: u64, index: u64) -> Case {
    let mut random = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ index).fork();
    let topics = [(); 2].map(|()| &descriptions.topics[random.usize(..descriptions.topics.len())]);
    let length = random.usize(FEWEST_STEPS..=MOST_STEPS);
    let mut generator = Generator { descriptions, random, case: Case::default() };
    while generator.case.steps.len() < length {
        let topic = topics[generator.random.usize(..topics.len())];
        let call = generator.random.usize(topic.clone());
        generator.add_step(call);
    }
    generator.case.steps.truncate(MOST_STEPS);
    generator.case
}

struct Generator<'a> {
    descriptions: &'a Descriptions,
    random: Rng,
    case: Case,
}

impl Generator<'_> {
    /// Adds the call, after any others that are needed to make its arguments.
    fn add_step(&mut self, call: usize) -> usize {
        let holes = self.fill(&self.descriptions.calls[call].code);
        self.case.steps.push(Step { call, holes });
        self.case.steps.len() - 1
    }

    fn fill(&mut self, template: &Template) -> Vec<Value> {
        template.holes.iter().map(|hole| self.value(hole)).collect()
    }

    fn value(&mut self, hole: &str) -> Value {
        let Some(choices) = self.descriptions.types.get(hole) else {
            return Value::Made(self.resource(hole));
        };
        let choice = self.choose(choices.clone(), |generator, choice| {
            let holes = &generator.descriptions.values[choice].holes;
            holes.iter().any(|hole| generator.made(hole).next().is_some())
        });
        Value::Chosen(choice, self.fill(&self.descriptions.values[choice]))
    }

    fn resource(&mut self, name: &str) -> usize {
        let existing: Vec<usize> = self.made(name).collect();
        if self.random.u8(..ONE_IN_THIS_MANY_IS_FRESH) != 0
            && let Some(step) = self.random.choice(existing)
        {
            return step;
        }
        let maker = self.choose(self.descriptions.makers_of(name), |_, _| false);
        self.add_step(maker)
    }

    fn made(&self, resource: &str) -> impl Iterator<Item = usize> {
        self.case.makers_of(self.descriptions, resource)
    }

    fn choose(
        &mut self,
        choices: impl Iterator<Item = usize>,
        reuses: impl Fn(&Self, usize) -> bool,
    ) -> usize {
        let mut tickets = Vec::new();
        for choice in choices {
            let plain = if tickets.is_empty() { WEIGHT_OF_PLAINEST } else { 1 };
            let weight = plain * if reuses(self, choice) { WEIGHT_OF_REUSE } else { 1 };
            tickets.resize(tickets.len() + weight, choice);
        }
        tickets[self.random.usize(..tickets.len())]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{super::descriptions::BUILT_IN, *};

    #[test]
    fn seed_and_index_decide_the_case() {
        assert_eq!(generate(&BUILT_IN, 1, 7), generate(&BUILT_IN, 1, 7));
        assert_ne!(generate(&BUILT_IN, 1, 7), generate(&BUILT_IN, 2, 7));
        assert_ne!(generate(&BUILT_IN, 1, 2), generate(&BUILT_IN, 2, 1));
    }

    #[test]
    fn every_call_is_reached() {
        let steps = (0..1000).flat_map(|index| generate(&BUILT_IN, 0, index).steps);
        let calls: BTreeSet<usize> = steps.map(|step| step.call).collect();
        assert_eq!(calls.len(), BUILT_IN.calls.len());
    }
}
