//! A sequence of calls with every argument chosen.

use super::descriptions::Descriptions;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Case {
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// An index into the descriptions' calls.
    pub call: usize,
    pub holes: Vec<Value>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    /// An index into the descriptions' values, with its own holes filled.
    Chosen(usize, Vec<Value>),
    /// What the step with this index made.
    Made(usize),
}

impl Case {
    /// The step that a shrunk case is about. No case is empty.
    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    pub fn makers_of(
        &self,
        descriptions: &Descriptions,
        resource: &str,
    ) -> impl Iterator<Item = usize> {
        let makes = move |step: &Step| descriptions.calls[step.call].is_maker_of(resource);
        (0..self.steps.len()).filter(move |&index| makes(&self.steps[index]))
    }

    pub fn uses(&self, step: usize) -> bool {
        self.steps.iter().flat_map(|step| &step.holes).any(|value| value.uses(step))
    }

    /// The case without one step and those that depend on it, unless the last step does.
    pub fn without(&self, dropped: usize) -> Option<Self> {
        let mut new_index: Vec<Option<usize>> = Vec::new();
        let mut steps = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let holes = renumber(&step.holes, &new_index).filter(|_| index != dropped);
            new_index.push(holes.is_some().then_some(steps.len()));
            steps.extend(holes.map(|holes| Step { call: step.call, holes }));
        }
        new_index.last()?.map(|_| Self { steps })
    }
}

impl Value {
    fn uses(&self, step: usize) -> bool {
        match self {
            Self::Chosen(_, holes) => holes.iter().any(|value| value.uses(step)),
            Self::Made(maker) => *maker == step,
        }
    }
}

fn renumber(values: &[Value], new_index: &[Option<usize>]) -> Option<Vec<Value>> {
    let renumbered = |value: &Value| match value {
        Value::Chosen(choice, holes) => Some(Value::Chosen(*choice, renumber(holes, new_index)?)),
        Value::Made(step) => new_index[*step].map(Value::Made),
    };
    values.iter().map(renumbered).collect()
}
