# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: d29c1c5cc4796b53a2d76d74
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 6939
seal: 50e4f2414513bd6a91697220
values:
  clone.forks_beside_busy_threads: '40'
  clone.spawns_beside_busy_threads: '40'
  execve.beside_busy_threads: exit 9
  tkill.storm_loses_nothing: '2000'
  '@ending': exit 0
