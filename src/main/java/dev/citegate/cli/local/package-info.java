/** Reads files on this machine as sources. Only the commands use it, so the service cannot. */
@NullMarked
package dev.citegate.cli.local;

import org.jspecify.annotations.NullMarked;
