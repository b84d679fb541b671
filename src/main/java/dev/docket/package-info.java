/** {@link dev.docket.Docket}, with which a Java program runs a job. */
@NullMarked
package dev.docket;

import org.jspecify.annotations.NullMarked;
