/**
 * The one JSON dialect of the service, and strict reading of callers' arguments.
 *
 * <pre>{@code
 * String question = Arguments.read(body, arguments -> arguments.text("question", 2000));
 * }</pre>
 *
 * <p>This fails with {@code INVALID_REQUEST} if the question is missing or too long, or if the body
 * has a field that was not asked for.
 */
@NullMarked
package dev.citegate.json;

import org.jspecify.annotations.NullMarked;
