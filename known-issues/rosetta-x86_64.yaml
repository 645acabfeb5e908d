# Nothing here has been measured: both entries follow the C elfuse project's account of Rosetta.
# A first run on a Mac confirms them, or turns them red.
version: 1

issues:
  - title: Rosetta does not reset a handler with SA_RESETHAND (reported, not measured)
    reason: The handler is reported to stay installed after it has run.
    link: https://github.com/sysprog21/elfuse
    modes: [rosetta-x86_64]
    rows:
      - id: syscalls/signals/actions/rt_sigaction.resethand_resets
        linux: "yes"
        subject: "no"

skips:
  - test: syscalls/threads/null-tls
    reason: Reported, not measured. Rosetta can hang in clone with CLONE_SETTLS and a null pointer.
    modes: [rosetta-x86_64]
