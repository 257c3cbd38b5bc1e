/** {@code ./run check}: checks the citations in files, with no server, database or wallet. */
@NullMarked
package dev.citegate.cli.check;

import org.jspecify.annotations.NullMarked;
