/** The page's work orders and drawings of pen layouts. */
@NullMarked
package dev.docket.pens.view;

import org.jspecify.annotations.NullMarked;
