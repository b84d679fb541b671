/** The page's drawings of weight gain: the panels, the furthest cases and the follow-up list. */
@NullMarked
package dev.docket.weightgain.view;

import org.jspecify.annotations.NullMarked;
