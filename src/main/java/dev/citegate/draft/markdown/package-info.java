/**
 * Reads Markdown into blocks and links, and keeps the place of each character as it was written.
 */
@NullMarked
package dev.citegate.draft.markdown;

import org.jspecify.annotations.NullMarked;
