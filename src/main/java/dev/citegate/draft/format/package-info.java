/** Turns a draft in any format into Markdown, with its links, footnotes and endnotes. */
@NullMarked
package dev.citegate.draft.format;

import org.jspecify.annotations.NullMarked;
