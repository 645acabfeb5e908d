# Where elfuse differs from Linux. `harness record issues` adds rows; docs/divergences.md explains them.
version: 1
