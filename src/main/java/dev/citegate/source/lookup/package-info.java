/**
 * What registries and an archive can add to a link: whether the paper exists, and a text where the
 * link gave none.
 *
 * <p>{@code Lookups} wraps the web's {@code Sources}. While the link is read, {@code Registries}
 * finds the work that it names. {@code ReferenceChecker} holds the entry against that work, or
 * searches for it. If the link gave no page, {@code Copies} finds a capture, an open copy or an
 * abstract. No failure here is more than a warning.
 */
@NullMarked
package dev.citegate.source.lookup;

import org.jspecify.annotations.NullMarked;
