/** Who owns a file and who may read it, on POSIX systems and on Windows. */
@NullMarked
package dev.docket.system;

import org.jspecify.annotations.NullMarked;
