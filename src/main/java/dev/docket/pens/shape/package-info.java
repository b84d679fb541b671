/**
 * Reads pen layouts as keepers keep them: a list with a row for each animal, or a sheet with names
 * down the side and across the top. Each reserve becomes one ordinary record.
 */
@NullMarked
package dev.docket.pens.shape;

import org.jspecify.annotations.NullMarked;
