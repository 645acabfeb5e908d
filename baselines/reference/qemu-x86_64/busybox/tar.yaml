# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 2634894de3becc011f477d7d
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 352
seal: 3341db44bbfaf3ff3af5b311
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    a: folder 755
    a/b: folder 755
    a/b/l: link to ../x
    a/h: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    out: folder 755
    out/a: folder 755
    out/a/b: folder 755
    out/a/b/l: link to ../x
    out/a/h: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
