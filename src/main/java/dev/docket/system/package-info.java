/** What docket asks of the operating system: owners, permissions, temporary files and signals. */
@NullMarked
package dev.docket.system;

import org.jspecify.annotations.NullMarked;
