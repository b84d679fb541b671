/** Arguments, help, progress and exit status. It finds the parts and wires them together. */
@NullMarked
package dev.docket.cli;

import org.jspecify.annotations.NullMarked;
