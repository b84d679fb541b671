/** Names the resources that hold what docket says. */
@NullMarked
package dev.docket.messages;

import org.jspecify.annotations.NullMarked;
