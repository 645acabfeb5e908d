//! Recordings that are stale, orphaned or missing.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use crate::{
    config::{Corpus, Test},
    error::Usage,
    host::HostClass,
    plan::Preparer,
    project::Project,
    session::Lane,
    store::{
        file,
        recording::{Key, Recording},
    },
};

/// Package versions are not checked, since that would take the network.
pub fn check_recordings(project: &Project) -> Result<Vec<Usage>> {
    let Project { matrix, known, root, .. } = project;
    let files = file::list(&Recording::folder(root), usize::MAX)?.into_iter();
    let mut orphans: BTreeSet<PathBuf> = files.filter(|path| path.is_file()).collect();
    let mut findings = Vec::new();
    for reference in matrix.modes.values().filter(|mode| mode.is_real_linux()) {
        let is_in_use = Recording::folder(root).join(&reference.name).exists();
        let skips = known.skips(matrix, reference, HostClass::detect());
        let (lane, preparer) =
            (Lane::new(project, reference, 1), Preparer::new(project, reference));
        let check = |(corpus, test): &(&Corpus, &Test)| -> Result<(PathBuf, Option<Usage>)> {
            let id = corpus.id_of(test);
            let path = Recording::path(root, &reference.name, &id);
            let is_needed =
                corpus.default && corpus.home == *root && skips.matching(&id).next().is_none();
            let fault = match Recording::read(&path)? {
                Some(recording) => {
                    let test = preparer.key(Some(corpus), test)?;
                    let packages = recording.key.packages.clone();
                    let key = Key { packages, ..lane.key_without_packages(test) };
                    recording.check(&key).err().map(|cause| cause.to_string())
                }
                None => {
                    let is_used = matrix.active().any(|mode| {
                        mode.runs(&corpus.name) && mode.reference.as_ref() == Some(&reference.name)
                    });
                    (is_needed && is_used).then(|| "it has no recording".to_owned())
                }
            };
            let finding = fault.map(|fault| Usage(format!("{id} on {}: {fault}", reference.name)));
            Ok((path, finding))
        };
        let tests: Vec<_> = project.tests_of(reference).filter(|_| is_in_use).collect();
        for (path, finding) in tests.par_iter().map(check).collect::<Result<Vec<_>>>()? {
            orphans.remove(&path);
            findings.extend(finding);
        }
    }
    let orphan = |path: PathBuf| Usage(format!("{}: this recording is orphaned", path.display()));
    findings.extend(orphans.into_iter().map(orphan));
    Ok(findings)
}
