# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  arch:
    milliseconds: 53
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  b2sum:
    milliseconds: 138
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  base32:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  base64-decode:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  basename:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  basenc:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-folder:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chgrp-denied:
    milliseconds: 16
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  child-is-emulated:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chmod-recursive:
    milliseconds: 42
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chown-denied:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chroot-denied:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cksum:
    milliseconds: 138
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cksum-sm3:
    milliseconds: 74
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  comm:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp:
    milliseconds: 20
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp-archive:
    milliseconds: 104
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp-backup:
    milliseconds: 17
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp-same-file:
    milliseconds: 17
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp-sparse:
    milliseconds: 170
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  csplit:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cut:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  date:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  date-zone:
    milliseconds: 21
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dd-convert:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dd-seek:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dir:
    milliseconds: 37
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dirname:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  du:
    milliseconds: 88
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  echo:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env-missing:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env-signals:
    milliseconds: 28
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env-split:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  expand:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  expr:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  factor:
    milliseconds: 13837
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  'false':
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  fmt:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  fold:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  head:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  install:
    milliseconds: 18
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  join:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  link:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ln-folder:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ln-relative:
    milliseconds: 29
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls-long:
    milliseconds: 62
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls-many:
    milliseconds: 305
    checks:
    - '@stderr'
    - '@stdout'
  ls-recursive:
    milliseconds: 43
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls-unreadable:
    milliseconds: 35
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  md5sum:
    milliseconds: 138
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkfifo:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mknod-denied:
    milliseconds: 16
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mktemp:
    milliseconds: 47
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv-exchange:
    milliseconds: 42
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv-into-itself:
    milliseconds: 47
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv-no-clobber:
    milliseconds: 32
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  nice:
    milliseconds: 38
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  nl:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  nohup:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  numfmt:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  od-floats:
    milliseconds: 242
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  paste:
    milliseconds: 18
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  pathchk:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  pr:
    milliseconds: 23
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printenv:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printf-long-double:
    milliseconds: 30
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printf-quote:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ptx:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  readlink:
    milliseconds: 35
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  realpath:
    milliseconds: 56
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rm-deep:
    milliseconds: 185
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rm-folder:
    milliseconds: 7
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
    milliseconds: 13
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  seq-floats:
    milliseconds: 21
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha1sum:
    milliseconds: 206
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha224sum:
    milliseconds: 202
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha256sum:
    milliseconds: 174
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha256sum-check:
    milliseconds: 127
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha384sum:
    milliseconds: 176
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha512sum:
    milliseconds: 174
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  shred:
    milliseconds: 11
    checks:
    - '@stderr'
    - '@stdout'
  shuf:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sleep:
    milliseconds: 18
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-general:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-keys:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-temporary-files:
    milliseconds: 556
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-threads:
    milliseconds: 2934
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort-version:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  split:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  split-filter:
    milliseconds: 57
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stat:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stat-device:
    milliseconds: 13
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stdbuf:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stty-no-terminal:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sum:
    milliseconds: 86
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sync:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tac:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tac-pipe:
    milliseconds: 44
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tail-bytes:
    milliseconds: 18
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tee:
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  test:
    milliseconds: 21
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  timeout-expires:
    milliseconds: 113
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  timeout-passes-status:
    milliseconds: 43
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  touch-nanoseconds:
    milliseconds: 59
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tr:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  truncate:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tsort:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tty:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uname:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  unexpand:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uniq:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  unlink:
    milliseconds: 10
    checks:
    - '@stderr'
    - '@stdout'
  wc:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  wc-many-lines:
    milliseconds: 186
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  wc-utf-8:
    milliseconds: 53
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  yes:
    milliseconds: 161
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
