//! The README's grid and the known-issues page.

use crate::{
    sample::HOSTILE,
    sandbox::{Sandbox, rendered},
};

const BASELINE: &str = "
version: 1
measured-on: linux-x86_64
tests:
  io/read: { checks: [read.closed, read.null, '@ending'] }
  io/write: { skipped: true }
";

const KNOWN: &str = "
issues:
  - title: Errors come in another order
    reason: The buffer is checked first.
    link: https://example.org/1
    modes: [elfuse-aarch64]
    images: [debian-13-aarch64]
    rows:
      - { id: syscalls/io/read/read.n*, linux: EBADF, subject: null }
skips:
  - { test: syscalls/io/write, modes: [elfuse-aarch64], reason: It hangs. }
";

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("README.md", "# Title\n\n<!-- grid -->\nstale\n<!-- /grid -->\n\nThe end.\n");
    sandbox.write("baselines/elfuse-aarch64/linux-x86_64/syscalls.yaml", BASELINE);
    // Measured on another class, so it is not shown.
    sandbox.write("baselines/elfuse-aarch64/linux-aarch64/syscalls.yaml", BASELINE);
    sandbox.write("known-issues/all.yaml", KNOWN);
    sandbox
}

#[test]
fn drift_is_red_until_the_documents_are_made_again() {
    let sandbox = project();
    assert!(sandbox.run("status --docs --check", 1).contains("-stale"));
    assert!(!sandbox.path("docs").exists());
    sandbox.run("status --docs", 0);
    insta::assert_snapshot!(sandbox.read("README.md") + &sandbox.read("docs/known-issues.md"));
    sandbox.run("status --docs --check", 0);

    sandbox.write("README.md", &sandbox.read("README.md").replace('\n', "\r\n"));
    sandbox.run("status --docs --check", 0);
    sandbox.write("known-issues/all.yaml", &KNOWN.replace("It hangs", "It crashes"));
    assert!(sandbox.run("status --docs --check", 1).contains("known-issues.md is out of date"));
    sandbox.write("README.md", "no markers");
    sandbox.run("status --docs", 2);
}

#[test]
fn users_text_stays_text() {
    let sandbox = project();
    let row = serde_json::json!({ "id": HOSTILE, "linux": HOSTILE, "subject": "" });
    let issue = serde_json::json!({
        "title": HOSTILE, "reason": HOSTILE, "link": "javascript:x()", "rows": [row],
    });
    sandbox.write("known-issues/all.yaml", &format!("issues: [{issue}]"));
    sandbox.run("status --docs", 0);
    let seen = rendered(&sandbox.read("docs/known-issues.md"));
    assert_eq!(seen.matches(&HOSTILE.replace("\n\n", " ")).count(), 2, "{seen}");
    assert!(seen.contains(&HOSTILE.replace('\n', r"\n")), "{seen}");
}
