/**
 * Finds the files that a job names, opens and hashes them, and turns their bytes into text. It
 * knows no format.
 */
@NullMarked
package dev.docket.input.files;

import org.jspecify.annotations.NullMarked;
