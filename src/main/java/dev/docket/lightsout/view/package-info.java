/** Lights Out for people: the page's boards and chart, and the puzzle book. */
@NullMarked
package dev.docket.lightsout.view;

import org.jspecify.annotations.NullMarked;
