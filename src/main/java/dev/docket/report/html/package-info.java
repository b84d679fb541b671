/**
 * The page: one self-contained file for any evaluator, of bounded size. A problem adds its drawings
 * through {@link dev.docket.report.html.View}. The records that templates read are public because
 * jte compiles templates into a package of its own.
 */
@NullMarked
package dev.docket.report.html;

import org.jspecify.annotations.NullMarked;
