/**
 * Text as words, names and figures. A {@code Language} reads them, and {@code detect} finds which
 * one applies.
 */
@NullMarked
package dev.citegate.language;

import org.jspecify.annotations.NullMarked;
