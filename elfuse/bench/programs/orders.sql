CREATE TABLE orders(id INTEGER PRIMARY KEY, customer INTEGER, item TEXT, amount INTEGER);
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
INSERT INTO orders SELECT n, n * 7919 % 5003, printf('item-%x', n * 104729 % 9973), n * 31 % 997 FROM numbers;
CREATE INDEX by_customer ON orders(customer, item);
SELECT item, sum(amount) AS total FROM orders GROUP BY item ORDER BY total DESC, item LIMIT 10;
SELECT count(*) FROM orders a JOIN orders b USING (customer) WHERE a.amount < 100 AND b.item LIKE '%a%';
UPDATE orders SET customer = customer + 1 WHERE amount % 5 = 0;
SELECT count(DISTINCT customer || item) FROM orders;
