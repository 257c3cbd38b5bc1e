/**
 * A page as a reader sees it: what the readers in {@code extract} make, and what the judge is
 * given.
 */
@NullMarked
package dev.citegate.document;

import org.jspecify.annotations.NullMarked;
