/**
 * Asks a chat model for JSON, at any server with OpenAI's {@code /chat/completions}. The address is
 * the operator's, never a caller's.
 */
@NullMarked
package dev.citegate.model.chat;

import org.jspecify.annotations.NullMarked;
