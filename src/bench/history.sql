-- What sqlite3 does in the history benchmark, on a new database, in a folder that holds visits.csv.
-- It keeps one row for each woman and day. Then it writes every visit with its BMI, gain, age and
-- weekly rate, and every woman's latest gain. It checks no value and gives no verdict.
.import --csv --schema temp visits.csv tonight

CREATE TABLE weighing (
  woman TEXT, day TEXT, metres TEXT, kg_before TEXT, kg TEXT, last_period TEXT,
  PRIMARY KEY (woman, day)
) WITHOUT ROWID;

REPLACE INTO weighing
SELECT id, visit_date, height_m, pre_weight_kg, weight_kg, lmp FROM tonight;

.mode csv
.output sqlite-visits.csv
SELECT woman, day,
  round(kg_before / (metres * metres), 2) AS bmi,
  round(kg - kg_before, 2) AS gain,
  julianday(day) - julianday(last_period) AS days,
  round((kg - lag(kg) OVER hers) * 7 / (julianday(day) - julianday(lag(day) OVER hers)), 2) AS rate
FROM weighing
WINDOW hers AS (PARTITION BY woman ORDER BY day);

.output sqlite-women.csv
SELECT woman, max(day), round(kg - kg_before, 2) AS gain FROM weighing GROUP BY woman;
