# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: fe23c4a5deedecca4b4cdbc3
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    base-files: 13.8+deb13u8
    bash: 5.2.37-2+b10
    coreutils: 9.7-3
    dash: 0.5.12-12
    debconf: 1.5.91
    debianutils: 5.23.2
    dpkg: 1.22.22
    gcc-14-base: 14.2.0-19
    git: 1:2.47.3-0+deb13u1
    git-man: 1:2.47.3-0+deb13u1
    libacl1: 2.3.2-2+b1
    libattr1: 1:2.5.2-3
    libbrotli1: 1.1.0-2+deb13u1
    libbz2-1.0: 1.0.8-6
    libc6: 2.41-12+deb13u5
    libcap2: 1:2.75-10+deb13u1+b3
    libcom-err2: 1.47.2-3+b12
    libcrypt1: 1:4.4.38-1
    libcurl3t64-gnutls: 8.14.1-2+deb13u7
    libdb5.3t64: 5.3.28+dfsg2-9
    liberror-perl: 0.17030-1
    libexpat1: 2.9.0-1~deb13u1
    libffi8: 3.4.8-2
    libgcc-s1: 14.2.0-19
    libgdbm-compat4t64: 1.24-2
    libgdbm6t64: 1.24-2
    libgmp10: 2:6.3.0+dfsg-3
    libgnutls30t64: 3.8.9-3+deb13u4
    libgssapi-krb5-2: 1.21.3-5+deb13u1
    libhogweed6t64: 3.10.1-1
    libidn2-0: 2.3.8-2
    libk5crypto3: 1.21.3-5+deb13u1
    libkeyutils1: 1.6.3-6
    libkrb5-3: 1.21.3-5+deb13u1
    libkrb5support0: 1.21.3-5+deb13u1
    libldap2: 2.6.10+dfsg-1
    libluajit-5.1-2: 2.1.0+openresty20250117-2
    libluajit-5.1-common: 2.1.0+openresty20250117-2
    liblzma5: 5.8.1-1+deb13u2
    libmd0: 1.1.0-2+b1
    libncursesw6: 6.5+20250216-2
    libnettle8t64: 3.10.1-1
    libnghttp2-14: 1.64.0-1.1+deb13u2
    libnghttp3-9: 1.8.0-1
    libngtcp2-16: 1.11.0-1+deb13u1
    libngtcp2-crypto-gnutls8: 1.11.0-1+deb13u1
    libp11-kit0: 0.25.5-3
    libpcre2-8-0: 10.46-1~deb13u3
    libperl5.40: 5.40.1-6+deb13u1
    libpsl5t64: 0.21.2-1.1+b1
    libpython3-stdlib: 3.13.5-1
    libpython3.13-minimal: 3.13.5-2+deb13u5
    libpython3.13-stdlib: 3.13.5-2+deb13u5
    libreadline8t64: 8.2-6
    librtmp1: 2.4+20151223.gitfa8646d.1-2+b5
    libsasl2-2: 2.1.28+dfsg1-9
    libsasl2-modules-db: 2.1.28+dfsg1-9
    libselinux1: 3.8.1-1
    libsqlite3-0: 3.46.1-7+deb13u2
    libssh2-1t64: 1.11.1-1+deb13u2
    libssl3t64: 3.5.9-1~deb13u1
    libsystemd0: 257.13-1~deb13u1
    libtasn1-6: 4.20.0-2+deb13u1
    libtinfo6: 6.5+20250216-2
    libunistring5: 1.3-2
    libuuid1: 2.41.5-0+deb13u1
    libzstd1: 1.5.7+dfsg-1
    lua5.4: 5.4.7-1+b2
    luajit: 2.1.0+openresty20250117-2
    mawk: 1.3.4.20250131-1
    media-types: 13.0.0
    netbase: '6.5'
    openssl-provider-legacy: 3.5.9-1~deb13u1
    perl: 5.40.1-6+deb13u1
    perl-base: 5.40.1-6+deb13u1
    perl-modules-5.40: 5.40.1-6+deb13u1
    python3: 3.13.5-1
    python3-minimal: 3.13.5-1
    python3.13: 3.13.5-2+deb13u5
    python3.13-minimal: 3.13.5-2+deb13u5
    readline-common: 8.2-6
    shfmt: 3.8.0-1+b8
    sqlite3: 3.46.1-7+deb13u2
    tar: 1.35+dfsg-3.1
    tzdata: 2026f-0+deb13u1
    zlib1g: 1:1.3.dfsg+really1.3.1-1+deb13u1
milliseconds: 2681
seal: e5c41b599884d33e0e9cd660
values:
  '@stdout': |
    wal
    10000000
    0|769|66.720708|00eaa127
    1|769|66.66189|00366f87
    2|770|66.645077|001f14b7
    3|769|66.671752|000677c5
    4|770|66.655318|003ce74c
    5|769|66.681588|00244a5a
    6|770|66.665419|000cef8a
    7|769|66.691399|00421cef
    8|769|66.632098|002ac21f
    9|769|66.701188|0012252d
    10|769|66.642069|004894b4
    11|769|66.710958|002ff7c2
    12|769|66.651997|00189cf2
    1734|1
    5915|2
    0|0|0
    ok
  '@stderr': ''
  '@files': |
    queries.sql: file 644, 684 bytes, SHA-256 b9181103a9a0e534
  '@ending': exit 0
