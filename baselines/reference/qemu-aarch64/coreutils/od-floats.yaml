# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: c7450b4148bbd840a333ae61
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    coreutils: 9.7-3
    dash: 0.5.12-12
    debianutils: 5.23.2
    gcc-14-base: 14.2.0-19
    libacl1: 2.3.2-2+b1
    libattr1: 1:2.5.2-3
    libc-bin: 2.41-12+deb13u5
    libc6: 2.41-12+deb13u5
    libcap2: 1:2.75-10+deb13u1+b3
    libgcc-s1: 14.2.0-19
    libgmp10: 2:6.3.0+dfsg-3
    libpcre2-8-0: 10.46-1~deb13u3
    libselinux1: 3.8.1-1
    libssl3t64: 3.5.9-1~deb13u1
    libsystemd0: 257.13-1~deb13u1
    libzstd1: 1.5.7+dfsg-1
    openssl-provider-legacy: 3.5.9-1~deb13u1
    zlib1g: 1:1.3.dfsg+really1.3.1-1+deb13u1
milliseconds: 154
seal: d4e99467f80c188dcf193dac
values:
  '@stdout': |
    0000000   4.4644325e+30   1.5933341e+20   6.9784537e+22    8.579628e-33
                     2.877691749211528e+159         1.4789783619466356e-259
                                   9.77484208178602101548033253178791e-4147
    0000020   1.9601334e-19    2.785859e+29   1.9432933e-19       3.662e-42
                    2.1163806984560936e+233             5.545043535269e-311
                                   1.34057632126458253339505313452957e-4933
    0000036
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
