/** A folder of reports for each group, which names no other group's patients. */
@NullMarked
package dev.docket.report.group;

import org.jspecify.annotations.NullMarked;
