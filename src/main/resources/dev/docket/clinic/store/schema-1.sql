-- Version 1 of a docket history. Dates are ISO text; decimals are text, so that they stay exact.

CREATE TABLE run (
  number INTEGER PRIMARY KEY,
  as_of TEXT NOT NULL
);

CREATE TABLE file (
  sha256 TEXT PRIMARY KEY,
  first_run INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE patient (
  number INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,  -- the patientKey columns, with char(31) between them
  labels TEXT NOT NULL,      -- column, text, column, text..., likewise
  latest_date TEXT           -- her latest visit or last period
);

CREATE TABLE record (
  patient INTEGER NOT NULL REFERENCES patient,
  number INTEGER NOT NULL,
  first_run INTEGER NOT NULL,
  last_run INTEGER NOT NULL,
  file_run INTEGER NOT NULL, -- the first_run of the file that it was last read from
  placed_on TEXT,            -- for a record with no date, a day in its pregnancy
  flags INTEGER NOT NULL,    -- 1: weight given in pounds, 2: weight before too, 4: ambiguous age
  visit_date TEXT,
  weight_kg TEXT,
  height_m TEXT,
  pre_weight_kg TEXT,
  due_date TEXT,
  lmp TEXT,
  typed_day INTEGER,         -- the typed gestational age, in days
  end_date TEXT,
  fetuses INTEGER,
  age INTEGER,
  birth_date TEXT,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;
