/**
 * Judges weight gain in pregnancy. {@link dev.docket.weightgain.VisitReader} checks a record's
 * values, and {@link dev.docket.weightgain.GainRules} compares them with a {@link
 * dev.docket.weightgain.Standard}.
 */
@NullMarked
package dev.docket.weightgain;

import org.jspecify.annotations.NullMarked;
