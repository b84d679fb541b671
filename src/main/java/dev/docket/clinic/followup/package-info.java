/**
 * The follow-up list: who is on it, why, and since when. {@code Triage}, {@code Calls} and {@code
 * Stay} hold the rules, and are pure. {@code FollowUpList} applies them to a history.
 */
@NullMarked
package dev.docket.clinic.followup;

import org.jspecify.annotations.NullMarked;
