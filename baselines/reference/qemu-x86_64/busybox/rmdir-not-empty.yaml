# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 2e48909e609e92d034951b85
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 117
seal: 3fca4c49951f0c65d3858f47
values:
  '@stdout': ''
  '@stderr': |
    rmdir: 'a': Directory not empty
  '@files': |
    a: folder 755
    a/b: folder 755
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 1
