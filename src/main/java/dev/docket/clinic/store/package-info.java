/**
 * The history's SQLite file: its schema, its migration, and typed reads and writes. No other
 * package sees SQL. {@link dev.docket.clinic.store.History} is the way in.
 */
@NullMarked
package dev.docket.clinic.store;

import org.jspecify.annotations.NullMarked;
