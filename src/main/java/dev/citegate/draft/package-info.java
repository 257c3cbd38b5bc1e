/**
 * Finds the sentences of a draft and what each one cites, in linear time. In "It sank [1]. Nobody
 * knows why." the first cites source 1, and the second nothing.
 *
 * <p>A draft goes one way through these steps:
 *
 * <ol>
 *   <li>{@code format.DraftText} turns it into Markdown, and {@code markdown.Tidy} into the plain
 *       dialect that the rest reads.
 *   <li>{@code cite.SourceLists} takes out its lists of sources, and {@code cite.Marks} finds the
 *       marks in what is left.
 *   <li>{@code Stretches} and {@code Rows} cut its blocks into sentences, whose marks {@code
 *       text.Wording} drops.
 *   <li>{@code Reach} decides which further sentences each citation covers.
 *   <li>{@code Clauses} cuts a sentence whose clauses cite different sources, when it is judged.
 * </ol>
 */
@NullMarked
package dev.citegate.draft;

import org.jspecify.annotations.NullMarked;
