/**
 * Whether a reference, as someone wrote it, is a given work. No I/O.
 *
 * <p>An {@code Entry} is never parsed into fields, since styles are too many. Instead each {@code
 * Work} that a registry offers is looked for in it: first its title, between two marks of
 * punctuation, and then its authors and year in what is left. The outcome is a {@code Fit}.
 */
@NullMarked
package dev.citegate.source.lookup.paper;

import org.jspecify.annotations.NullMarked;
