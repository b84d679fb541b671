-- Turns version 1 of a docket history into version 2. Version1Records then moves each patient's
-- rows into the new table, and drops the two old ones. docs/history.md describes the tables.

ALTER TABLE record RENAME TO record_1;
ALTER TABLE patient RENAME TO patient_1;

CREATE TABLE setting (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) WITHOUT ROWID;

-- The last run that read the file's records, and the last that read it or passed it over.
ALTER TABLE file ADD COLUMN last_read INTEGER NOT NULL DEFAULT 0;
ALTER TABLE file ADD COLUMN last_seen INTEGER NOT NULL DEFAULT 0;
-- The reading settings under which all of it is stored; empty if it must be read again.
ALTER TABLE file ADD COLUMN stored_under TEXT NOT NULL DEFAULT '';

CREATE TABLE source (
  number INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  sha256 TEXT NOT NULL REFERENCES file
);

CREATE TABLE roster (
  number INTEGER PRIMARY KEY,
  team TEXT NOT NULL,
  day TEXT NOT NULL,
  first_run INTEGER NOT NULL REFERENCES run,
  state TEXT NOT NULL,     -- BELIEVED, CUT_OFF, BROKEN or RETIRED
  women INTEGER NOT NULL,
  lost INTEGER NOT NULL,   -- how many women of the team's last believed roster it lacks
  of_women INTEGER NOT NULL -- and how many that one had
);

CREATE TABLE patient (
  number INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE, -- the patientKey columns, with char(31) between them
  latest_day INTEGER,       -- her latest date of any kind, in days since 1970-01-01
  last_weighed INTEGER,     -- the day of her latest weighing, likewise
  data BLOB NOT NULL        -- all her records; see PatientCodec
);

-- Each key made of a CNS that stands for a key made of a CPF.
CREATE TABLE link (
  cns TEXT PRIMARY KEY,
  cpf TEXT NOT NULL UNIQUE REFERENCES patient (key) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
) WITHOUT ROWID;

CREATE TABLE listing (
  patient INTEGER PRIMARY KEY REFERENCES patient ON DELETE CASCADE,
  listed_until INTEGER NOT NULL, -- the day from which she is off the list
  states BLOB NOT NULL           -- each change of her place on the follow-up list
);
