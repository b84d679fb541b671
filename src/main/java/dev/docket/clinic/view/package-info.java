/**
 * What a nurse looks at: the follow-up list in the page, a patient's record, and the worksheet in
 * which she records her calls. The types that templates read are public because jte compiles
 * templates into a package of its own.
 */
@NullMarked
package dev.docket.clinic.view;

import org.jspecify.annotations.NullMarked;
