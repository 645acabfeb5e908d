# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  awk-fields:
    milliseconds: 442
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  awk-floats:
    milliseconds: 270
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  base64:
    milliseconds: 161
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  bzip2:
    milliseconds: 918
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cal:
    milliseconds: 228
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-missing:
    milliseconds: 204
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cat-stdin:
    milliseconds: 225
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chmod:
    milliseconds: 200
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  chown-denied:
    milliseconds: 188
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cmp:
    milliseconds: 168
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cp:
    milliseconds: 328
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cpio:
    milliseconds: 676
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  cut:
    milliseconds: 208
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  date:
    milliseconds: 178
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dc:
    milliseconds: 190
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  dd:
    milliseconds: 152
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  diff:
    milliseconds: 192
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  env:
    milliseconds: 298
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  expr:
    milliseconds: 149
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  factor:
    milliseconds: 147
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  'false':
    milliseconds: 134
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  find:
    milliseconds: 370
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  grep:
    milliseconds: 233
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  grep-nothing:
    milliseconds: 200
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  gzip:
    milliseconds: 832
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  head:
    milliseconds: 202
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  hexdump:
    milliseconds: 186
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ln:
    milliseconds: 300
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  ls:
    milliseconds: 361
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  md5sum:
    milliseconds: 165
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir:
    milliseconds: 138
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mkdir-exists:
    milliseconds: 155
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  mv:
    milliseconds: 242
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  od:
    milliseconds: 201
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  printf:
    milliseconds: 160
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  readlink:
    milliseconds: 392
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  rm:
    milliseconds: 319
    checks:
    - '@stderr'
    - '@stdout'
  rmdir-not-empty:
    milliseconds: 360
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sed:
    milliseconds: 243
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sed-in-place:
    milliseconds: 194
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  seq:
    milliseconds: 163
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-arithmetic:
    milliseconds: 249
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-background:
    milliseconds: 289
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-broken-pipe:
    milliseconds: 336
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-child-is-emulated:
    milliseconds: 604
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-fifo:
    milliseconds: 522
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-glob:
    milliseconds: 376
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-here-document:
    milliseconds: 718
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-killed-child:
    milliseconds: 418
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-not-executable:
    milliseconds: 413
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-pipeline:
    milliseconds: 1314
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-read:
    milliseconds: 301
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-redirections:
    milliseconds: 424
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-script:
    milliseconds: 497
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-substitution:
    milliseconds: 596
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-trap:
    milliseconds: 261
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-ulimit:
    milliseconds: 437
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sh-umask:
    milliseconds: 364
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha1sum:
    milliseconds: 203
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha256sum:
    milliseconds: 192
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sha512sum:
    milliseconds: 177
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  sort:
    milliseconds: 204
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  stat:
    milliseconds: 192
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  symlink-loop:
    milliseconds: 344
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tac:
    milliseconds: 116
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tail:
    milliseconds: 115
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tar:
    milliseconds: 689
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tee:
    milliseconds: 126
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  timeout:
    milliseconds: 1134
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  touch:
    milliseconds: 327
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  tr:
    milliseconds: 171
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  truncate:
    milliseconds: 236
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uname:
    milliseconds: 250
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  uniq:
    milliseconds: 175
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  wc:
    milliseconds: 156
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  write-to-full:
    milliseconds: 323
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
  xargs:
    milliseconds: 201
    checks:
    - '@files'
    - '@stderr'
    - '@stdout'
