/** What every command needs: its arguments, the terminal, and its exit status. */
@NullMarked
package dev.docket.cli.command;

import org.jspecify.annotations.NullMarked;
