-- DuckDB's side of the headline benchmark: iom-2009 verdicts by week for dated.csv, on decimals.
-- It does less than docket: no line numbers, checks of values, Atalah class, digest or summary.
CREATE MACRO kg(x) AS CAST(x AS DECIMAL(9, 2));

-- One end of the range: a straight line from its value at week 13 to its total at week 40.
CREATE MACRO line(at_13, total, day) AS kg(at_13 + (total - at_13) * (least(day, 280) - 91) / 189);

CREATE MACRO intergrowth(gain, week) AS kg(
  (ln(gain + 8.75) - 1.382972 + 56.14743 / (week * week) - 0.2787683 * sqrt(week))
  / (0.2501993731 + (142.4297879 - 61.45345 * ln(week)) / (week * week)));

COPY (
  SELECT
    'dated.csv' AS file,
    id,
    CASE WHEN gain < low THEN 'insufficient' WHEN gain > high THEN 'excessive' ELSE 'normal' END AS verdict,
    kg(bmi) AS bmi,
    ['underweight', 'normal', 'overweight', 'obese'][class] AS bmi_class,
    gain AS gain_kg,
    low AS min_gain_kg,
    high AS max_gain_kg,
    day // 7 AS weeks,
    day % 7 AS days,
    CASE WHEN class = 2 AND day BETWEEN 98 AND 280 AND gain > -8.75 THEN intergrowth(gain, day / 7) END AS intergrowth_z
  FROM (
    SELECT
      id,
      weight_kg - pre_weight_kg AS gain,
      visit_date - lmp AS day,
      trunc(100 * pre_weight_kg / (height_m * height_m)) / 100 AS bmi,
      CASE WHEN bmi >= 30 THEN 4 WHEN bmi >= 25 THEN 3 WHEN bmi >= 18.5 THEN 2 ELSE 1 END AS class,
      CASE WHEN day > 91 THEN line(0.5, [12.5, 11.5, 7, 5][class], day) ELSE kg(-0.05 * pre_weight_kg) END AS low,
      CASE WHEN day > 91 THEN line(2, [18, 16, 11.5, 9][class], day) ELSE kg(2) END AS high
    FROM read_csv('dated.csv',
      types = {height_m: 'DECIMAL(9, 3)', pre_weight_kg: 'DECIMAL(9, 2)', weight_kg: 'DECIMAL(9, 2)'})
  )
) TO 'duckdb-verdicts.csv';
