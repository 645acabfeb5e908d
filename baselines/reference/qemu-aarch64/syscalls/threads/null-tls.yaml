# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 56266905bd9dde2223d932f7
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 502
seal: 04d74641813b1fa371ce20f3
values:
  clone.null_tls_thread_runs: yes
  clone.null_tls_process: exit 7
  '@ending': exit 0
