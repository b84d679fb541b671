/** The job file, the runner and the run folder. */
@NullMarked
package dev.docket.job;

import org.jspecify.annotations.NullMarked;
