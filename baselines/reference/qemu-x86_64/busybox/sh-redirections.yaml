# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: f3f20e147f7a37254420bae4
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 68
seal: 326faf4532f487af3ee66545
values:
  '@stdout': |
    1
  '@stderr': |
    sh: dup2(3,1): Bad file descriptor
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    out: file 644, 7 bytes, SHA-256 ee66cf40bad9f0c4
  '@ending': exit 0
