/** Work on several threads whose results come back in order. */
@NullMarked
package dev.docket.parallel;

import org.jspecify.annotations.NullMarked;
