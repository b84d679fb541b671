/** What docket asks of the operating system: who owns a file, who may read it, and signals. */
@NullMarked
package dev.docket.system;

import org.jspecify.annotations.NullMarked;
