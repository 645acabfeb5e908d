# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  arch:
    milliseconds: 174
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  b2sum:
    milliseconds: 220
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  base32:
    milliseconds: 27
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  base64-decode:
    milliseconds: 26
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  basename:
    milliseconds: 30
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  basenc:
    milliseconds: 19
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-folder:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chgrp-denied:
    milliseconds: 28
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  child-is-emulated:
    milliseconds: 97
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chmod-recursive:
    milliseconds: 177
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chown-denied:
    milliseconds: 31
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chroot-denied:
    milliseconds: 20
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cksum:
    milliseconds: 104
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cksum-sm3:
    milliseconds: 39
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  comm:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp:
    milliseconds: 38
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp-archive:
    milliseconds: 198
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp-backup:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp-same-file:
    milliseconds: 27
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp-sparse:
    milliseconds: 137
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  csplit:
    milliseconds: 30
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cut:
    milliseconds: 21
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  date:
    milliseconds: 26
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  date-zone:
    milliseconds: 48
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dd-convert:
    milliseconds: 23
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dd-seek:
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dir:
    milliseconds: 78
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dirname:
    milliseconds: 23
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  du:
    milliseconds: 124
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  echo:
    milliseconds: 19
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env-missing:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env-signals:
    milliseconds: 66
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env-split:
    milliseconds: 42
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  expand:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  expr:
    milliseconds: 37
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  factor:
    milliseconds: 993
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  'false':
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  fmt:
    milliseconds: 26
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  fold:
    milliseconds: 26
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  head:
    milliseconds: 27
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  install:
    milliseconds: 37
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  join:
    milliseconds: 33
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  link:
    milliseconds: 20
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ln-folder:
    milliseconds: 23
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ln-relative:
    milliseconds: 72
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls-long:
    milliseconds: 132
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls-many:
    milliseconds: 253
    checks:
    - '@stderr'
    - '@stdout'
  ls-recursive:
    milliseconds: 102
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls-unreadable:
    milliseconds: 84
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  md5sum:
    milliseconds: 146
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir:
    milliseconds: 40
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkfifo:
    milliseconds: 38
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mknod-denied:
    milliseconds: 37
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mktemp:
    milliseconds: 110
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv-exchange:
    milliseconds: 87
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv-into-itself:
    milliseconds: 134
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv-no-clobber:
    milliseconds: 55
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  nice:
    milliseconds: 115
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  nl:
    milliseconds: 41
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  nohup:
    milliseconds: 45
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  numfmt:
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  od-floats:
    milliseconds: 57
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  paste:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  pathchk:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  pr:
    milliseconds: 34
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printenv:
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printf-long-double:
    milliseconds: 32
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printf-quote:
    milliseconds: 26
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ptx:
    milliseconds: 41
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  readlink:
    milliseconds: 81
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  realpath:
    milliseconds: 69
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rm-deep:
    milliseconds: 187
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rm-folder:
    milliseconds: 32
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rmdir-parents:
    milliseconds: 58
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  seq-big:
    milliseconds: 40
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  seq-floats:
    milliseconds: 28
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha1sum:
    milliseconds: 135
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha224sum:
    milliseconds: 116
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha256sum:
    milliseconds: 111
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha256sum-check:
    milliseconds: 119
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha384sum:
    milliseconds: 120
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha512sum:
    milliseconds: 124
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  shred:
    milliseconds: 39
    checks:
    - '@stderr'
    - '@stdout'
  shuf:
    milliseconds: 32
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sleep:
    milliseconds: 46
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-general:
    milliseconds: 37
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-keys:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-temporary-files:
    milliseconds: 265
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-threads:
    milliseconds: 383
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-version:
    milliseconds: 30
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  split:
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  split-filter:
    milliseconds: 184
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stat:
    milliseconds: 47
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stat-device:
    milliseconds: 38
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stdbuf:
    milliseconds: 67
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stty-no-terminal:
    milliseconds: 31
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sum:
    milliseconds: 87
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sync:
    milliseconds: 26
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tac:
    milliseconds: 27
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tac-pipe:
    milliseconds: 96
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tail-bytes:
    milliseconds: 26
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tee:
    milliseconds: 26
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  test:
    milliseconds: 31
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  timeout-expires:
    milliseconds: 138
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  timeout-passes-status:
    milliseconds: 92
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  touch-nanoseconds:
    milliseconds: 74
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tr:
    milliseconds: 30
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  truncate:
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tsort:
    milliseconds: 22
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tty:
    milliseconds: 22
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uname:
    milliseconds: 20
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  unexpand:
    milliseconds: 22
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uniq:
    milliseconds: 23
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  unlink:
    milliseconds: 22
    checks:
    - '@stderr'
    - '@stdout'
  wc:
    milliseconds: 27
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  wc-many-lines:
    milliseconds: 78
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  wc-utf-8:
    milliseconds: 89
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  yes:
    milliseconds: 144
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
