# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 956bca472583180841a0660d
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    coreutils: 9.7-3
    dash: 0.5.12-12
    debianutils: 5.23.2
    diffutils: 1:3.10-4
    findutils: 4.10.0-3
    gcc-14-base: 14.2.0-19
    git: 1:2.47.3-0+deb13u1
    git (source): 1:2.47.3-0+deb13u1
    git-man: 1:2.47.3-0+deb13u1
    grep: 3.11-4+b1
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
    libnettle8t64: 3.10.1-1
    libnghttp2-14: 1.64.0-1.1+deb13u2
    libnghttp3-9: 1.8.0-1
    libngtcp2-16: 1.11.0-1+deb13u1
    libngtcp2-crypto-gnutls8: 1.11.0-1+deb13u1
    libp11-kit0: 0.25.5-3
    libpcre2-8-0: 10.46-1~deb13u3
    libperl5.40: 5.40.1-6+deb13u1
    libpsl5t64: 0.21.2-1.1+b1
    librtmp1: 2.4+20151223.gitfa8646d.1-2+b5
    libsasl2-2: 2.1.28+dfsg1-9
    libsasl2-modules-db: 2.1.28+dfsg1-9
    libselinux1: 3.8.1-1
    libssh2-1t64: 1.11.1-1+deb13u2
    libssl3t64: 3.5.9-1~deb13u1
    libsystemd0: 257.13-1~deb13u1
    libtasn1-6: 4.20.0-2+deb13u1
    libunistring5: 1.3-2
    libzstd1: 1.5.7+dfsg-1
    openssl-provider-legacy: 3.5.9-1~deb13u1
    perl: 5.40.1-6+deb13u1
    perl-base: 5.40.1-6+deb13u1
    perl-modules-5.40: 5.40.1-6+deb13u1
    sed: 4.9-2+deb13u1
    tar: 1.35+dfsg-3.1
    zlib1g: 1:1.3.dfsg+really1.3.1-1+deb13u1
milliseconds: 17336
seal: 8e3c32102d27bb543d70e266
values:
  setup: pass
  read-tree --prefix: pass
  read-tree --prefix with leading slash exits with error: pass
  '@files': |
    run.sh: file 644, 673 bytes, SHA-256 2b0db43e59be048c
    test-tool: file 755, 298 bytes, SHA-256 5e9f23528692a6f6
  '@ending': exit 0
