/** The page's drawings of weight gain: the panels and the furthest cases. */
@NullMarked
package dev.docket.weightgain.view;

import org.jspecify.annotations.NullMarked;
