# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 5160c52a8ff7b0c53da317a6
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 534
seal: 2e80c80cea31f87859304f79
values:
  clone.null_tls_thread_runs: yes
  clone.null_tls_process: exit 7
  '@ending': exit 0
