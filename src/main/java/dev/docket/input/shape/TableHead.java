package dev.docket.input.shape;

import dev.docket.input.bind.Header;
import java.util.List;

/**
 * What stands over a table's rows.
 *
 * @param names the header's cells as typed, or a JSON record's keys. A header of two rows has each
 *     name joined to the heading above it by a space.
 * @param units the cells of the row of units; empty if there is none
 * @param titles the lines above the header
 * @param plain the names, bound as for a table that has one record a row
 */
public record TableHead(List<String> names, List<String> units, TitleLines titles, Header plain) {}
