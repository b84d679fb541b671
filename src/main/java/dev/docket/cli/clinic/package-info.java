/** The commands that work on a job's history. */
@NullMarked
package dev.docket.cli.clinic;

import org.jspecify.annotations.NullMarked;
