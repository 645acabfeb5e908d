# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: f49776657321952891032336
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    coreutils: 9.7-3
    dash: 0.5.12-12
    debconf: 1.5.91
    debianutils: 5.23.2
    dpkg: 1.22.22
    gcc-14-base: 14.2.0-19
    libacl1: 2.3.2-2+b1
    libattr1: 1:2.5.2-3
    libbz2-1.0: 1.0.8-6
    libc6: 2.41-12+deb13u5
    libcap2: 1:2.75-10+deb13u1+b3
    libdb5.3t64: 5.3.28+dfsg2-9
    libexpat1: 2.9.0-1~deb13u1
    libffi8: 3.4.8-2
    libgcc-s1: 14.2.0-19
    libgmp10: 2:6.3.0+dfsg-3
    liblzma5: 5.8.1-1+deb13u2
    libmd0: 1.1.0-2+b1
    libncursesw6: 6.5+20250216-2
    libpcre2-8-0: 10.46-1~deb13u3
    libpython3-stdlib: 3.13.5-1
    libpython3.13-minimal: 3.13.5-2+deb13u5
    libpython3.13-stdlib: 3.13.5-2+deb13u5
    libpython3.13-testsuite: 3.13.5-2+deb13u5
    libreadline8t64: 8.2-6
    libselinux1: 3.8.1-1
    libsqlite3-0: 3.46.1-7+deb13u2
    libssl3t64: 3.5.9-1~deb13u1
    libsystemd0: 257.13-1~deb13u1
    libtinfo6: 6.5+20250216-2
    libuuid1: 2.41.5-0+deb13u1
    libzstd1: 1.5.7+dfsg-1
    media-types: 13.0.0
    net-tools: 2.10-1.3
    netbase: '6.5'
    openssl-provider-legacy: 3.5.9-1~deb13u1
    python3: 3.13.5-1
    python3-minimal: 3.13.5-1
    python3.13: 3.13.5-2+deb13u5
    python3.13-minimal: 3.13.5-2+deb13u5
    readline-common: 8.2-6
    tar: 1.35+dfsg-3.1
    tzdata: 2026f-0+deb13u1
    zlib1g: 1:1.3.dfsg+really1.3.1-1+deb13u1
milliseconds: 40452
seal: e27609192f3ef2444758e3c0
values:
  test.test_fcntl.TestFcntl.test_bad_fd: pass
  test.test_fcntl.TestFcntl.test_fcntl_64_bit: pass
  test.test_fcntl.TestFcntl.test_fcntl_bad_file: pass
  test.test_fcntl.TestFcntl.test_fcntl_bad_file_overflow: pass
  test.test_fcntl.TestFcntl.test_fcntl_f_getpath: skipped by its suite
  test.test_fcntl.TestFcntl.test_fcntl_f_pipesize: pass
  test.test_fcntl.TestFcntl.test_fcntl_file_descriptor: pass
  test.test_fcntl.TestFcntl.test_fcntl_fileno: pass
  test.test_fcntl.TestFcntl.test_flock: pass
  test.test_fcntl.TestFcntl.test_flock_overflow: pass
  test.test_fcntl.TestFcntl.test_lockf_exclusive: pass
  test.test_fcntl.TestFcntl.test_lockf_share: pass
  '@ending': exit 0
