-- Turns version 2 of a docket history into version 3. Version2Records then moves each patient into
-- the new tables, and drops the old ones.
--
-- Dates are ISO text. Decimals are text, so that they stay exact. A flag is 1 or NULL, and an empty
-- text is NULL. A patient's rows in each table are numbered from 1. PatientRows fills the columns.

ALTER TABLE patient RENAME TO patient_2;
ALTER TABLE link RENAME TO link_2;

-- What an export was narrowed to, such as one microárea.
ALTER TABLE roster ADD COLUMN filters TEXT;
ALTER TABLE roster ADD COLUMN time TEXT; -- when it was exported, as in 19:00

CREATE TABLE patient (
  number INTEGER PRIMARY KEY,
  key TEXT UNIQUE,        -- the patientKey columns, with char(31) between them
  set_aside_key TEXT,     -- holds the key instead, once her rows have been found unreadable
  last_run INTEGER,       -- the last run that read a record of hers
  latest_date TEXT,       -- her latest date of any kind
  last_weighed TEXT,
  checksum INTEGER,       -- of her key, last_run and rows, but for those in list_state
  listed_until TEXT,      -- the day from which she is off the list; 9999-12-31 while she is on it
  list_checksum INTEGER   -- of her rows in list_state
);
CREATE INDEX patient_by_latest_date ON patient (latest_date);
CREATE INDEX patient_by_listed_until ON patient (listed_until) WHERE listed_until IS NOT NULL;
CREATE INDEX patient_set_aside ON patient (set_aside_key) WHERE set_aside_key IS NOT NULL;

-- Each key made of a CNS that stands for a key made of a CPF.
CREATE TABLE link (
  cns TEXT PRIMARY KEY,
  cpf TEXT NOT NULL UNIQUE
) WITHOUT ROWID;
INSERT INTO link SELECT cns, cpf FROM link_2;
DROP TABLE link_2;

-- Each FHIR resource that gave a record or a pressure, so that a DELETE entry can find it.
CREATE TABLE resource (
  name TEXT,              -- such as Observation/12
  server TEXT,            -- '' if it is not known
  key TEXT,
  digest TEXT,            -- the values that it gave
  PRIMARY KEY (name, server, key, digest)
) WITHOUT ROWID;
CREATE INDEX resource_by_key ON resource (key);

CREATE TABLE deleted_resource (
  name TEXT,
  server TEXT,
  key TEXT,               -- whose it was, if that is known
  PRIMARY KEY (name, server)
) WITHOUT ROWID;

-- Whether a patient was erased while the file was not among the inputs, so her lines are not known.
ALTER TABLE file ADD COLUMN unsearched INTEGER;

-- Each line of an erased patient's in a file that had been read. Nothing here says who she was.
CREATE TABLE erased_line (
  sha256 TEXT,
  sheet INTEGER,          -- its place in the workbook, from 1; else 0
  line INTEGER,
  item INTEGER,           -- its place among the records of a JSON file, from 1; else 0
  PRIMARY KEY (sha256, sheet, line, item)
) WITHOUT ROWID;

-- Each key whose FHIR Patient was replaced, and the key that has her records now.
CREATE TABLE successor (
  key TEXT PRIMARY KEY,
  heir TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE record (
  patient INTEGER,
  number INTEGER,
  first_run INTEGER,
  last_run INTEGER,       -- NULL stands for her own last_run, so reading it again changes nothing
  file_run INTEGER,       -- the first_run of the file that it was last read from
  source INTEGER,
  line INTEGER,
  visit_date TEXT,
  weight_kg TEXT,
  weight_stands INTEGER,  -- the weighing is neither replaced nor withdrawn
  weight_in_pounds INTEGER,
  height_m TEXT,
  pre_weight_kg TEXT,
  pre_weight_in_pounds INTEGER,
  lmp TEXT,
  due_date TEXT,
  due_date_disputed INTEGER,  -- it is no ultrasound's, and is over four weeks from what lmp gives
  typed_day INTEGER,      -- the typed gestational age, in days
  typed_day_spread INTEGER,  -- the days that it gains if 24.3 means 24w3d
  end_date TEXT,
  fetuses INTEGER,
  age INTEGER,
  birth_date TEXT,
  postnatal_date TEXT,
  outcome TEXT,           -- birth, loss, moved, death, ongoing or unknown
  stated_on TEXT,         -- for a record with no date, the day of its call or worksheet
  placed_on TEXT,         -- for a record with no date, a day in its pregnancy
  arrivals TEXT,          -- the run in which each value arrived, in the order of Value; see Entry
  weight_left_empty INTEGER,
  postnatal_date_left_empty INTEGER,
  pre_weight_unknown INTEGER,
  unplaced_ending INTEGER, -- an ending with no date to show that it was this pregnancy's
  by_ultrasound INTEGER,  -- due_date is an ultrasound's
  says_pregnant INTEGER,  -- a diagnosis or status says that she was pregnant on that day
  weight_check TEXT,      -- right or wrong, of the weighing that the next two columns name
  checked_date TEXT,
  checked_kg TEXT,
  fault TEXT,             -- the code of its rejection
  fault_field TEXT,
  fault_value TEXT,
  fault_in_weighing INTEGER,
  fault_date TEXT,
  fault_weight_kg TEXT,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

-- Each roster that supplied a record.
CREATE TABLE record_roster (
  patient INTEGER,
  number INTEGER,
  record INTEGER,
  roster INTEGER,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

CREATE TABLE contact (
  patient INTEGER,
  number INTEGER,
  first_run INTEGER,      -- this column and the next four are as in record
  last_run INTEGER,
  file_run INTEGER,
  source INTEGER,
  line INTEGER,
  contact_date TEXT,
  reached INTEGER,
  note TEXT,
  call_again TEXT,
  outcome TEXT,
  in_worksheet INTEGER,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

-- Her id and the job's kept columns.
CREATE TABLE label (
  patient INTEGER,
  number INTEGER,
  roster INTEGER,         -- the team's newest roster that has her; NULL for files of other kinds
  name TEXT,              -- NULL if the team's rosters give no text
  text TEXT,
  replaced INTEGER,       -- 1 for a text that she no longer has
  file INTEGER,           -- a hash code of the name of the file that brought it
  day TEXT,               -- the latest day for which it was given
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

CREATE TABLE group_change (
  patient INTEGER,
  number INTEGER,
  name TEXT,
  since TEXT,
  text TEXT,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

CREATE TABLE other_id (
  patient INTEGER,
  number INTEGER,
  id TEXT,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

CREATE TABLE blood_pressure (
  patient INTEGER,
  number INTEGER,
  text TEXT,
  date TEXT,
  first_run INTEGER,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

-- The newest counts that e-SUS gave, for each dating that her rows have had.
CREATE TABLE practice_counts (
  patient INTEGER,
  number INTEGER,
  start TEXT,             -- 0w0d by the row that gave them
  day TEXT,
  early_visits INTEGER,
  weight_height_records INTEGER,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

-- Each weight that was voided. A visit that had only a rejected weight has a row with none.
CREATE TABLE voided (
  patient INTEGER,
  number INTEGER,
  void INTEGER,           -- the rows of one use of docket void share it
  visit_date TEXT,
  weight_kg TEXT,
  after_run INTEGER,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

-- Each change of her place on the follow-up list.
CREATE TABLE list_state (
  patient INTEGER,
  number INTEGER,
  from_date TEXT,
  priority TEXT,          -- NULL if she is not listed
  reasons TEXT,           -- their codes, with spaces between them
  since TEXT,
  PRIMARY KEY (patient, number)
) WITHOUT ROWID;

-- What an older version held of a patient who could not be read when the history was migrated.
CREATE TABLE unmigrated (
  patient INTEGER PRIMARY KEY REFERENCES patient ON DELETE CASCADE,
  version INTEGER NOT NULL,
  records BLOB,
  other BLOB              -- her labels in version 1, her states on the list in version 2
);

-- The manual promises these views, so every later version must keep their names and columns.

CREATE VIEW weighings (patient, visit_date, weight_kg, file, line) AS
SELECT replace(p.key, char(31), ' / '), r.visit_date, CAST(r.weight_kg AS REAL),
  nullif(s.name, ''), nullif(r.line, 0)
FROM patient p JOIN record r ON r.patient = p.number LEFT JOIN source s ON s.number = r.source
WHERE p.key IS NOT NULL AND r.weight_stands;

CREATE VIEW calls (patient, contact_date, reached, note) AS
SELECT replace(p.key, char(31), ' / '), c.contact_date, c.reached IS 1, c.note
FROM patient p JOIN contact c ON c.patient = p.number
WHERE p.key IS NOT NULL;

CREATE VIEW follow_up (patient, priority, reasons, since) AS
SELECT replace(p.key, char(31), ' / '), s.priority, s.reasons, s.since
FROM patient p JOIN list_state s ON s.patient = p.number
WHERE p.key IS NOT NULL AND s.priority IS NOT NULL AND s.number = (
  SELECT max(number) FROM list_state
  WHERE patient = p.number AND from_date <= (SELECT as_of FROM run ORDER BY number DESC LIMIT 1));
