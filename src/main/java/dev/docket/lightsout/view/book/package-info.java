/** The puzzle book: a run's Lights Out boards as a PDF to print, with the answers at the back. */
@NullMarked
package dev.docket.lightsout.view.book;

import org.jspecify.annotations.NullMarked;
