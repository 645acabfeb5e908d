# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  bash/jobs:
    milliseconds: 463
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  bash/stack-overflow:
    milliseconds: 225
    checks:
    - '@stderr'
    - '@stdout'
  git/history:
    milliseconds: 3186
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  go/collector:
    milliseconds: 731
    checks:
    - '@stderr'
    - '@stdout'
  go/format:
    milliseconds: 112
    checks:
    - '@stderr'
    - '@stdout'
  go/syntax-error:
    milliseconds: 83
    checks:
    - '@stderr'
    - '@stdout'
  lua/language:
    milliseconds: 188
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  luajit/language:
    milliseconds: 154
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  luajit/traces:
    milliseconds: 148
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  perl/system:
    milliseconds: 1892
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  python/processes:
    milliseconds: 1624
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  python/threads:
    milliseconds: 1356
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sqlite/locks:
    milliseconds: 1006
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sqlite/queries:
    milliseconds: 374
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
