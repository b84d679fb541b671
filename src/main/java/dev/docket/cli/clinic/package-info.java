/** The commands that look at or change a job's history outside a run. */
@NullMarked
package dev.docket.cli.clinic;

import org.jspecify.annotations.NullMarked;
