# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 506e3cbe5ba7fcc62ea0baae
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 1049
seal: d50cc24916d082e00071c9c7
values:
  '@stdout': ''
  '@stderr': |
    chown: /proc/stat: Operation not permitted
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 1
