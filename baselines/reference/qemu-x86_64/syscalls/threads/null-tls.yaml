# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: bd2235a8a0f2150cf824ef57
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 176
seal: 7a417d9b524487daccd99a79
values:
  clone.null_tls_thread_runs: yes
  clone.null_tls_process: exit 7
  '@ending': exit 0
