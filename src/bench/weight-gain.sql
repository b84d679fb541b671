-- DuckDB's side of the throughput benchmark: IOM 2009 verdicts for visits.csv, in floating point.
COPY (
  SELECT
    'visits.csv' AS file,
    id,
    CASE WHEN gain < low THEN 'insufficient' WHEN gain > high THEN 'excessive' ELSE 'normal' END AS verdict,
    round(bmi, 2) AS bmi,
    bmi_class,
    round(gain, 2) AS gain_kg,
    low AS min_gain_kg,
    high AS max_gain_kg,
    NULL AS weeks,
    NULL AS warnings
  FROM (
    SELECT
      id,
      weight_kg - pre_weight_kg AS gain,
      pre_weight_kg / (height_m * height_m) AS bmi,
      CASE WHEN bmi < 18.5 THEN 'underweight' WHEN bmi < 25 THEN 'normal' WHEN bmi < 30 THEN 'overweight' ELSE 'obese' END AS bmi_class,
      CASE WHEN bmi < 18.5 THEN 12.5 WHEN bmi < 25 THEN 11.5 WHEN bmi < 30 THEN 7 ELSE 5 END AS low,
      CASE WHEN bmi < 18.5 THEN 18 WHEN bmi < 25 THEN 16 WHEN bmi < 30 THEN 11.5 ELSE 9 END AS high
    FROM read_csv('visits.csv')
  )
) TO 'duckdb-verdicts.csv';
