# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: da406c99a799d36d06ee1ee7
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 6658
seal: 6a29a7c1cef51a97c6a73269
values:
  clone.forks_beside_busy_threads: '40'
  clone.spawns_beside_busy_threads: '40'
  execve.beside_busy_threads: exit 9
  tkill.storm_loses_nothing: '2000'
  '@ending': exit 0
