# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  awk-fields:
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  awk-floats:
    milliseconds: 23
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  base64:
    milliseconds: 4
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  bzip2:
    milliseconds: 27
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cal:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-missing:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-stdin:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chmod:
    milliseconds: 4
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chown-denied:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cmp:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp:
    milliseconds: 18
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cpio:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cut:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  date:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dc:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dd:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  diff:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  expr:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  factor:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  'false':
    milliseconds: 4
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  find:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  grep:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  grep-nothing:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  gzip:
    milliseconds: 21
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  head:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  hexdump:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ln:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls:
    milliseconds: 13
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  md5sum:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir:
    milliseconds: 4
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir-exists:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  od:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printf:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  readlink:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rm:
    milliseconds: 9
    checks:
    - '@stderr'
    - '@stdout'
  rmdir-not-empty:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sed:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sed-in-place:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  seq:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-arithmetic:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-background:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-broken-pipe:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-child-is-emulated:
    milliseconds: 15
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-fifo:
    milliseconds: 13
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-glob:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-here-document:
    milliseconds: 27
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-killed-child:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-not-executable:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-pipeline:
    milliseconds: 30
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-read:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-redirections:
    milliseconds: 9
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-script:
    milliseconds: 11
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-substitution:
    milliseconds: 13
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-trap:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-ulimit:
    milliseconds: 10
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-umask:
    milliseconds: 7
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha1sum:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha256sum:
    milliseconds: 6
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha512sum:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stat:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  symlink-loop:
    milliseconds: 12
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tac:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tail:
    milliseconds: 4
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tar:
    milliseconds: 19
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tee:
    milliseconds: 4
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  timeout:
    milliseconds: 1006
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  touch:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tr:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  truncate:
    milliseconds: 4
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uname:
    milliseconds: 4
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uniq:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  wc:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  write-to-full:
    milliseconds: 8
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  xargs:
    milliseconds: 5
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
