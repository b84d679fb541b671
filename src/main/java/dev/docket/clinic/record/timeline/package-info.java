/**
 * Works out what a patient's stored records mean: which pregnancy each is of, what each visit
 * borrows, which weights to believe, and how a pregnancy ended. It is all a pure function of the
 * records, so the order in which they arrived changes nothing that they do not state themselves.
 */
@NullMarked
package dev.docket.clinic.record.timeline;

import org.jspecify.annotations.NullMarked;
