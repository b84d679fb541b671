/**
 * The file formats. Each detects how a file is written and, on the reading thread, cuts it into
 * blocks of whole records. Whatever depends on the order of the file is settled before a block is
 * cut, so a block parses the same on any thread and at any size.
 */
@NullMarked
package dev.docket.input.format;

import org.jspecify.annotations.NullMarked;
