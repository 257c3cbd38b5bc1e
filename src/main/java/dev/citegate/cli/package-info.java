/** Commands that run without a server. */
@NullMarked
package dev.citegate.cli;

import org.jspecify.annotations.NullMarked;
