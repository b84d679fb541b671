/** The report {@code svg}: a picture of each Lights Out puzzle, and one of its answer. */
@NullMarked
package dev.docket.lightsout.view.svg;

import org.jspecify.annotations.NullMarked;
