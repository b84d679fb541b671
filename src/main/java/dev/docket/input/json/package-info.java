/** Cuts JSON into rows, one for each record, and recovers from damaged records. */
@NullMarked
package dev.docket.input.json;

import org.jspecify.annotations.NullMarked;
