# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 9b729fba2952ee73bbda726c
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 20
seal: 7501833d17bf960f321c31f7
values:
  '@stdout': |
    ./script 2 two words
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    script: file 755, 40 bytes, SHA-256 86268c7fa94b343c
  '@ending': exit 0
