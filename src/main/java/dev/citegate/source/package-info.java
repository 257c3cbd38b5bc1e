/**
 * A URL in, a document or a typed failure out: policy, cache, robots.txt, fetch, extract. Knows
 * nothing of questions.
 */
@NullMarked
package dev.citegate.source;

import org.jspecify.annotations.NullMarked;
