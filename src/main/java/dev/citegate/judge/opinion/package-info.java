/**
 * What is said to a chat model, what it may say back, and what one job may spend on it. The model
 * only points at numbered sentences, so every quote stays the page's own.
 */
@NullMarked
package dev.citegate.judge.opinion;

import org.jspecify.annotations.NullMarked;
