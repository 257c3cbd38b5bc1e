/** Chooses the sentences that carry a verdict, and cuts excerpts from them. */
@NullMarked
package dev.citegate.judge.quote;

import org.jspecify.annotations.NullMarked;
