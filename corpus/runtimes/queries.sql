-- A write-ahead log, mapped reads, an index, a rollback and a vacuum.
PRAGMA journal_mode = WAL;
PRAGMA mmap_size = 10000000;
CREATE TABLE sample (id INTEGER PRIMARY KEY, bucket INTEGER, weight REAL, label TEXT);
INSERT INTO sample
SELECT value, value * 7919 % 13, sqrt(value), printf('%08x', value * 2654435761 % 4294967296)
FROM generate_series(1, 10000);
CREATE INDEX by_label ON sample (label);
SELECT bucket, count(*), round(avg(weight), 6), min(label) FROM sample GROUP BY bucket;
BEGIN;
DELETE FROM sample WHERE bucket < 9;
ROLLBACK;
SELECT id, rank() OVER (ORDER BY label) FROM sample WHERE label LIKE 'abc%';
PRAGMA wal_checkpoint(TRUNCATE);
VACUUM;
PRAGMA integrity_check;
