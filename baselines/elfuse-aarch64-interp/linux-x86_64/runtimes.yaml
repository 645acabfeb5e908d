# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  bash/jobs:
    milliseconds: 207
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  bash/stack-overflow:
    milliseconds: 260
    checks:
    - '@stderr'
    - '@stdout'
  git/history:
    milliseconds: 1478
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  go/collector:
    milliseconds: 5758
    checks:
    - '@stderr'
    - '@stdout'
  go/format:
    milliseconds: 37
    checks:
    - '@stderr'
    - '@stdout'
  go/syntax-error:
    milliseconds: 36
    checks:
    - '@stderr'
    - '@stdout'
  lua/language:
    milliseconds: 1120
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  luajit/language:
    milliseconds: 424
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  luajit/traces:
    milliseconds: 445
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  perl/system:
    milliseconds: 5072
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  python/processes:
    milliseconds: 4878
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  python/threads:
    milliseconds: 10442
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sqlite/locks:
    milliseconds: 787
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sqlite/queries:
    milliseconds: 5008
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
