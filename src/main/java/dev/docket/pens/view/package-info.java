/** The page's drawings of pen layouts. */
@NullMarked
package dev.docket.pens.view;

import org.jspecify.annotations.NullMarked;
