# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  awk-fields:
    milliseconds: 101
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  awk-floats:
    milliseconds: 21
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  base64:
    milliseconds: 13
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  bzip2:
    milliseconds: 796
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cal:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-missing:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-stdin:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chmod:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chown-denied:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cmp:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp:
    milliseconds: 21
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cpio:
    milliseconds: 65
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cut:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  date:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dc:
    milliseconds: 32
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dd:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  diff:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env:
    milliseconds: 16
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  expr:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  factor:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  'false':
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  find:
    milliseconds: 40
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  grep:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  grep-nothing:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  gzip:
    milliseconds: 767
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  head:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  hexdump:
    milliseconds: 13
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ln:
    milliseconds: 29
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls:
    milliseconds: 46
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  md5sum:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir-exists:
    milliseconds: 16
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv:
    milliseconds: 35
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  od:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printf:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  readlink:
    milliseconds: 22
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rm:
    milliseconds: 17
    checks:
    - '@stderr'
    - '@stdout'
  rmdir-not-empty:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sed:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sed-in-place:
    milliseconds: 13
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  seq:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-arithmetic:
    milliseconds: 198
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-background:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-broken-pipe:
    milliseconds: 53
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-child-is-emulated:
    milliseconds: 38
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-fifo:
    milliseconds: 40
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-glob:
    milliseconds: 22
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-here-document:
    milliseconds: 2269
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-killed-child:
    milliseconds: 18
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-not-executable:
    milliseconds: 21
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-pipeline:
    milliseconds: 485
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-read:
    milliseconds: 16
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-redirections:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-script:
    milliseconds: 22
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-substitution:
    milliseconds: 20
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-trap:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-ulimit:
    milliseconds: 114
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-umask:
    milliseconds: 16
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha1sum:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha256sum:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha512sum:
    milliseconds: 14
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stat:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  symlink-loop:
    milliseconds: 28
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tac:
    milliseconds: 28
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tail:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tar:
    milliseconds: 45
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tee:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  timeout:
    milliseconds: 1016
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  touch:
    milliseconds: 18
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tr:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  truncate:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uname:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uniq:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  wc:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  write-to-full:
    milliseconds: 18
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  xargs:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
