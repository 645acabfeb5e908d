# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 4ec025cbe15f6fa0f7e81a48
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 191
seal: 3546ecd4b585c81c27d0f48b
values:
  '@stdout': |
    fruit 2 regular file
    hard 2 regular file
    soft 1 symbolic link
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    hard: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    soft: link to fruit
  '@ending': exit 0
