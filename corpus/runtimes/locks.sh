#!/bin/sh
# Several processes write to one database, which only the kernel's locks keep whole.

for journal in delete wal; do
  sqlite3 data.db "PRAGMA journal_mode = $journal; CREATE TABLE counter AS SELECT 0 AS n"
  for _ in 1 2 3; do
    yes 'UPDATE counter SET n = n + 1;' | head -n 20 | sqlite3 -cmd '.timeout 100000' data.db &
  done
  wait
  sqlite3 data.db 'SELECT n FROM counter; PRAGMA integrity_check'
  rm data.db*
done
