/**
 * The two contest programs and the console game, as their authors set them. They speak Portuguese
 * only, and their output is fixed to the byte, so their words stand in the code.
 */
@NullMarked
package dev.docket.classic;

import org.jspecify.annotations.NullMarked;
