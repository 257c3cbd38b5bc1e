/** What a command has of its process: the working folder, the streams and the environment. */
@NullMarked
package dev.citegate.cli.shell;

import org.jspecify.annotations.NullMarked;
