//! The rows of the benchmark, from `workloads.toml`.

use std::collections::BTreeMap;

use anyhow::Result;

use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Integer,
    FloatingPoint,
    Short,
    SystemCall,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Integer => "Integer",
            Self::FloatingPoint => "Floating point",
            Self::Short => "Short runs",
            Self::SystemCall => "System calls",
        }
    }

    pub fn is_throughput(self) -> bool {
        matches!(self, Self::Integer | Self::FloatingPoint)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Invocation {
    pub command: Vec<String>,
    /// Whether the native build's output is exempt from the comparison.
    #[serde(default)]
    pub native_differs: bool,
}

pub struct Workload {
    pub kind: Kind,
    pub name: String,
    pub invocation: Invocation,
}

pub struct Suite {
    pub packages: Vec<String>,
    workloads: Vec<Workload>,
}

impl Suite {
    pub fn load() -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct File {
            packages: Vec<String>,
            rows: BTreeMap<Kind, BTreeMap<String, Invocation>>,
        }
        let file: File = toml::from_str(include_str!("../workloads.toml"))?;
        let workloads = file.rows.into_iter().flat_map(|(kind, rows)| {
            rows.into_iter().map(move |(name, invocation)| Workload { kind, name, invocation })
        });
        Ok(Self { packages: file.packages, workloads: workloads.collect() })
    }

    pub fn matching(&self, filters: &[String]) -> Vec<&Workload> {
        let matches = |workload: &&Workload| {
            let label = format!("{} {}", workload.kind.title().to_lowercase(), workload.name);
            filters.is_empty() || filters.iter().any(|filter| label.contains(filter))
        };
        self.workloads.iter().filter(matches).collect()
    }
}
