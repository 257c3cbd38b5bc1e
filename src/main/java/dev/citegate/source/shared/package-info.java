/** What nodes tell each other through the database, and can do without when it fails. */
@NullMarked
package dev.citegate.source.shared;

import org.jspecify.annotations.NullMarked;
