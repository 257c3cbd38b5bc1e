/**
 * The commands that run without a server: {@code check}, {@code extract} and {@code mcp}. {@code
 * Main} parses the command line, and turns every fault into one line and status 2.
 */
@NullMarked
package dev.citegate.cli;

import org.jspecify.annotations.NullMarked;
