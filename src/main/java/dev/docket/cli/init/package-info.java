/** {@code docket init}: from a user's files to a job, its first run and its schedule. */
@NullMarked
package dev.docket.cli.init;

import org.jspecify.annotations.NullMarked;
