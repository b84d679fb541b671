/**
 * Says which of one woman's observations are of a pregnancy, by giving each a {@link
 * dev.docket.clinic.intake.observations.Role}. It is pure.
 */
@NullMarked
package dev.docket.clinic.intake.observations;

import org.jspecify.annotations.NullMarked;
