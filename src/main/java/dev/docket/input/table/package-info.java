/**
 * Makes a table of the rows of any format. It finds the header, tells titles, units, totals and
 * notes from data, settles its {@link dev.docket.input.table.Reading}, and cuts the rows into
 * blocks. Whatever depends on the order of the rows is settled before a block is cut, so a block
 * gives the same records on any thread and at any size.
 */
@NullMarked
package dev.docket.input.table;

import org.jspecify.annotations.NullMarked;
