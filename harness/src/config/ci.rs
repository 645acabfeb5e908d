//! The `[[ci]]` tables of `matrix.toml`: which machines run which modes.

use std::{
    collections::{BTreeMap, BTreeSet},
    num::NonZero,
};

use serde::Deserialize;
use toml::Spanned;

use super::{Document, Mode};
use crate::{error::Usage, host::HostClass};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct CiGroup {
    pub host: HostClass,
    /// The label of a GitHub Actions runner of that class.
    pub runs_on: String,
    pub modes: Vec<Spanned<String>>,
    /// Empty for the default set.
    #[serde(default)]
    pub corpora: Vec<String>,
    #[serde(default = "one_shard")]
    pub shards: NonZero<u8>,
    /// A shell command that installs what the modes need.
    #[serde(default)]
    pub install: String,
}

fn one_shard() -> NonZero<u8> {
    NonZero::<u8>::MIN
}

impl CiGroup {
    pub(super) fn check_all(
        groups: &[Self],
        modes: &BTreeMap<String, Mode>,
        document: &Document,
    ) -> Result<(), Usage> {
        let mut seen = BTreeSet::new();
        for group in groups {
            for spanned in &group.modes {
                let mode = spanned.get_ref();
                if !modes.contains_key(mode) {
                    return Err(
                        document.error_in(spanned, Usage::unknown("mode", mode, modes.keys()))
                    );
                }
                if !seen.insert((group.host, mode)) {
                    let cause = format!("CI already runs `{mode}` on {}", group.host);
                    return Err(document.error_in(spanned, cause));
                }
            }
        }
        Ok(())
    }
}
