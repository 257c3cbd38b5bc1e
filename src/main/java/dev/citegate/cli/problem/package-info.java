/**
 * Turns a file's report into problems, and decides which of them fail the run. The words for them
 * are chosen here, once, for every form of output.
 */
@NullMarked
package dev.citegate.cli.problem;

import org.jspecify.annotations.NullMarked;
