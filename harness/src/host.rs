//! Which kind of machine the harness runs on. Baselines are kept per kind.

use std::{env, fmt};

use anyhow::Result;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::{error::Usage, run::Arch};

const OVERRIDE: &str = "MATRIX_HOST_CLASS_OVERRIDE";

pub const ARCH: Arch = if cfg!(target_arch = "aarch64") { Arch::Aarch64 } else { Arch::X86_64 };

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum HostClass {
    #[serde(rename = "linux-x86_64")]
    #[value(name = "linux-x86_64")]
    LinuxX86_64,
    LinuxAarch64,
    #[value(name = "apple-m1-m2")]
    AppleM1M2,
    AppleM3Plus,
    AppleUnknown,
}

impl HostClass {
    /// The class that this run is judged as: the machine's own, unless it is overridden.
    pub fn current() -> Result<Self> {
        let class = match env::var(OVERRIDE).ok().filter(|name| !name.is_empty()) {
            None => Self::detect(),
            Some(name) => Self::from_str(&name, false).map_err(|_| {
                let known: Vec<String> =
                    Self::value_variants().iter().map(Self::to_string).collect();
                Usage(format!("{OVERRIDE} is `{name}`; expected one of {}", known.join(", ")))
            })?,
        };
        if class == Self::AppleUnknown {
            eprintln!("warning: this Mac is judged as {class}; set {OVERRIDE} to choose a class");
        }
        Ok(class)
    }

    pub fn detect() -> Self {
        if cfg!(target_os = "macos") {
            let brand = duct::cmd!("sysctl", "-n", "machdep.cpu.brand_string").read();
            return Self::of_apple_chip(&brand.unwrap_or_default());
        }
        match ARCH {
            Arch::Aarch64 => Self::LinuxAarch64,
            Arch::X86_64 => Self::LinuxX86_64,
        }
    }

    fn of_apple_chip(brand: &str) -> Self {
        let generation =
            brand.strip_prefix("Apple M").and_then(|rest| rest.split(' ').next()?.parse().ok());
        match generation {
            Some(1 | 2_u32) => Self::AppleM1M2,
            Some(3..) => Self::AppleM3Plus,
            _ => Self::AppleUnknown,
        }
    }
}

impl fmt::Display for HostClass {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

/// The host kernel's release, where the host is Linux.
pub fn linux_release() -> Option<String> {
    cfg!(target_os = "linux")
        .then(|| rustix::system::uname().release().to_string_lossy().into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn apple_chips_fall_into_their_classes() {
        for (brand, class) in [
            ("Apple M1", "apple-m1-m2"),
            ("Apple M2 Ultra", "apple-m1-m2"),
            ("Apple M3 Pro", "apple-m3-plus"),
            ("Apple M10", "apple-m3-plus"),
            ("Apple A18 Pro", "apple-unknown"),
        ] {
            assert_eq!(HostClass::of_apple_chip(brand).to_string(), class);
        }
    }

    #[test]
    fn files_and_folders_spell_a_class_alike() {
        for class in HostClass::value_variants() {
            assert_eq!(serde_json::to_value(class).unwrap(), class.to_string());
        }
    }
}
