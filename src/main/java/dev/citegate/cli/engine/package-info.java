/** Builds the service's own parts for a command, with the disk for a database. */
@NullMarked
package dev.citegate.cli.engine;

import org.jspecify.annotations.NullMarked;
