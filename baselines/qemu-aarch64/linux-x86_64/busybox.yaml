# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  awk-fields:
    milliseconds: 1893
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  awk-floats:
    milliseconds: 128
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  base64:
    milliseconds: 105
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  bzip2:
    milliseconds: 556
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cal:
    milliseconds: 53
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-missing:
    milliseconds: 60
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-stdin:
    milliseconds: 58
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chmod:
    milliseconds: 37
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chown-denied:
    milliseconds: 65
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cmp:
    milliseconds: 78
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp:
    milliseconds: 159
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cpio:
    milliseconds: 184
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cut:
    milliseconds: 42
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  date:
    milliseconds: 76
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dc:
    milliseconds: 99
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dd:
    milliseconds: 33
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  diff:
    milliseconds: 94
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env:
    milliseconds: 92
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  expr:
    milliseconds: 56
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  factor:
    milliseconds: 42
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  'false':
    milliseconds: 40
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  find:
    milliseconds: 152
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  grep:
    milliseconds: 150
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  grep-nothing:
    milliseconds: 47
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  gzip:
    milliseconds: 293
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  head:
    milliseconds: 49
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  hexdump:
    milliseconds: 82
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ln:
    milliseconds: 132
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls:
    milliseconds: 104
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  md5sum:
    milliseconds: 48
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir:
    milliseconds: 41
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir-exists:
    milliseconds: 44
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv:
    milliseconds: 107
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  od:
    milliseconds: 57
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printf:
    milliseconds: 112
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  readlink:
    milliseconds: 124
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rm:
    milliseconds: 47
    checks:
    - '@stderr'
    - '@stdout'
  rmdir-not-empty:
    milliseconds: 73
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sed:
    milliseconds: 44
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sed-in-place:
    milliseconds: 88
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  seq:
    milliseconds: 72
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-arithmetic:
    milliseconds: 114
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-background:
    milliseconds: 60
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-broken-pipe:
    milliseconds: 71
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-child-is-emulated:
    milliseconds: 105
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-fifo:
    milliseconds: 196
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-glob:
    milliseconds: 66
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-here-document:
    milliseconds: 555
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-killed-child:
    milliseconds: 73
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-not-executable:
    milliseconds: 56
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-pipeline:
    milliseconds: 256
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-read:
    milliseconds: 112
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-redirections:
    milliseconds: 80
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-script:
    milliseconds: 68
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-substitution:
    milliseconds: 142
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-trap:
    milliseconds: 33
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-ulimit:
    milliseconds: 88
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-umask:
    milliseconds: 41
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha1sum:
    milliseconds: 24
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha256sum:
    milliseconds: 30
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha512sum:
    milliseconds: 50
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort:
    milliseconds: 25
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stat:
    milliseconds: 79
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  symlink-loop:
    milliseconds: 84
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tac:
    milliseconds: 32
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tail:
    milliseconds: 31
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tar:
    milliseconds: 186
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tee:
    milliseconds: 58
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  timeout:
    milliseconds: 1096
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  touch:
    milliseconds: 81
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tr:
    milliseconds: 33
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  truncate:
    milliseconds: 48
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uname:
    milliseconds: 28
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uniq:
    milliseconds: 35
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  wc:
    milliseconds: 42
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  write-to-full:
    milliseconds: 67
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  xargs:
    milliseconds: 76
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
