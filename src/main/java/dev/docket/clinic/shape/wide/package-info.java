/** Wide sheets, which have a row for each woman and a group of columns for each visit. */
@NullMarked
package dev.docket.clinic.shape.wide;

import org.jspecify.annotations.NullMarked;
