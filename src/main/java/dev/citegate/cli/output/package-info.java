/**
 * Writes a run's problems for a terminal, a browser, a SARIF viewer and GitHub. Text from a draft
 * or a page is never markup or a command in any of them.
 */
@NullMarked
package dev.citegate.cli.output;

import org.jspecify.annotations.NullMarked;
