/**
 * Finds the sentences of an answer and what each one cites. In "It sank [1]. Nobody knows why." the
 * first cites source 1, and the second nothing.
 */
@NullMarked
package dev.citegate.draft;

import org.jspecify.annotations.NullMarked;
