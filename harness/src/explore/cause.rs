//! Puts together findings that show one fault through different symptoms.

use std::collections::BTreeSet;

use super::{
    case::{Case, Value},
    descriptions::Descriptions,
    search::Finding,
};

/// The arguments that shrinking could not make plain, each with the name of its call.
pub type Ingredients = BTreeSet<(String, usize)>;

/// The simplest finding of a fault, and the others that it accounts for.
pub struct Cause {
    pub simplest: Finding,
    pub others: Vec<Finding>,
}

impl Cause {
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        [&self.simplest].into_iter().chain(&self.others)
    }

    /// A finding that needs all that this one does, and goes wrong the same way, adds nothing.
    fn accounts_for(&self, other: &Finding) -> bool {
        let Finding { ingredients, symptom, .. } = &self.simplest;
        !ingredients.is_empty()
            && ingredients.is_subset(&other.ingredients)
            && symptom.resembles(&other.symptom)
    }
}

pub fn ingredients(descriptions: &Descriptions, case: &Case) -> Ingredients {
    let is_plainest = |choice| descriptions.types.values().any(|choices| choices.start == choice);
    let mut ingredients = Ingredients::new();
    for step in &case.steps {
        let mut pending: Vec<&Value> = step.holes.iter().collect();
        while let Some(value) = pending.pop() {
            let Value::Chosen(choice, holes) = value else { continue };
            pending.extend(holes);
            if !is_plainest(*choice) {
                ingredients.insert((descriptions.calls[step.call].name.clone(), *choice));
            }
        }
    }
    ingredients
}

pub fn causes(mut findings: Vec<Finding>) -> Vec<Cause> {
    findings.sort_by_key(|finding| (finding.ingredients.len(), finding.symptom.clone()));
    let mut causes: Vec<Cause> = Vec::new();
    for finding in findings {
        match causes.iter_mut().find(|cause| cause.accounts_for(&finding)) {
            Some(cause) => cause.others.push(finding),
            None => causes.push(Cause { simplest: finding, others: Vec::new() }),
        }
    }
    causes.sort_by_key(|cause| cause.simplest.symptom.clone());
    causes
}

#[cfg(test)]
mod tests {
    use super::{
        super::symptom::{Kind, Symptom},
        *,
    };

    fn finding(call: &str, kind: Kind, ingredients: &[(&str, usize)]) -> Finding {
        let symptom = Symptom { call: call.to_owned(), kind };
        let ingredients = ingredients.iter().map(|&(call, choice)| (call.into(), choice)).collect();
        let (source, linux, subject, cases) = Default::default();
        Finding { symptom, cases, ingredients, source, linux, subject }
    }

    #[test]
    fn one_leak_seen_by_several_calls_is_one_cause() {
        let found = causes(vec![
            finding("dup", Kind::WrongValue, &[("pipe2", 3), ("dup", 9)]),
            finding("openat", Kind::WrongValue, &[("pipe2", 3)]),
            finding("pipe2", Kind::DiesOrHangs, &[("pipe2", 3)]),
            finding("umask", Kind::WrongValue, &[]),
        ]);
        let calls = |cause: &Cause| cause.findings().map(|one| one.symptom.call.clone()).collect();
        let calls: Vec<Vec<String>> = found.iter().map(calls).collect();
        assert_eq!(calls, [vec!["openat", "dup"], vec!["pipe2"], vec!["umask"]]);
    }
}
