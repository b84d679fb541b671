/** An output folder: its locks, and how its runs are published, recognised and pruned. */
@NullMarked
package dev.docket.job.folder;

import org.jspecify.annotations.NullMarked;
