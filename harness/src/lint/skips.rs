//! Skips and quarantines that name no test, and tests that no mode runs.

use std::collections::BTreeSet;

use clap::ValueEnum;

use crate::{
    config::{Mode, Pattern},
    error::Usage,
    host::HostClass,
    project::Project,
    store::known::Step::{Index, Key},
};

pub fn check_skips(project: &Project) -> Vec<Usage> {
    let Project { known, matrix, .. } = project;
    let mut findings = Vec::new();
    let ids: BTreeSet<String> = project.tests().map(|(corpus, test)| corpus.id_of(test)).collect();
    let names_a_test = |pattern: &Pattern| pattern.among(&ids).next().is_some();
    for sheet in &known.sheets {
        let skips = sheet.contents.skips.iter().map(|skip| &skip.test);
        let quarantines = sheet.contents.quarantines.iter().map(|quarantine| &quarantine.test);
        let skips = skips.enumerate().map(|entry| ("skips", entry));
        let entries = skips.chain(quarantines.enumerate().map(|entry| ("quarantines", entry)));
        for (list, (index, pattern)) in entries.filter(|(_, (_, pattern))| !names_a_test(pattern)) {
            let path = [Key(list), Index(index), Key("test")];
            findings.push(sheet.error(&path, format!("`{pattern}` matches no test")));
        }
    }

    let modes: Vec<&Mode> = matrix.active().collect();
    let mut hidden = BTreeSet::new();
    for &host in HostClass::value_variants() {
        let skips: Vec<_> = modes.iter().map(|mode| known.skips(matrix, mode, host)).collect();
        for (corpus, test) in project.tests() {
            let id = corpus.id_of(test);
            let sides = modes.iter().zip(&skips);
            let mut sides = sides
                .filter(|(mode, _)| mode.runs(&corpus.name) && test.is_for(mode.arch))
                .peekable();
            if sides.peek().is_some()
                && sides.all(|(_, skips)| skips.matching(&id).next().is_some())
                && hidden.insert(id.clone())
            {
                findings.push(Usage(format!("{id} is skipped in every mode on {host}")));
            }
        }
    }
    findings
}
