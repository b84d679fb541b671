/** Turns the text of one cell into a typed value, or into the reason why it is none. */
@NullMarked
package dev.docket.input.value;

import org.jspecify.annotations.NullMarked;
