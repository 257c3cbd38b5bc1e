/**
 * Characters: from bytes to text, and from text to the one form in which it is quoted. That form
 * has single spaces and no invisible characters, so a line break and a tab between two words become
 * one space, and a soft hyphen is dropped. Raised digits stay raised, as in {@code 10⁶}.
 */
@NullMarked
package dev.citegate.extract.text;

import org.jspecify.annotations.NullMarked;
