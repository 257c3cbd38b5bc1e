/**
 * The coded failures that callers see. Any package may throw one; only the transports turn it into
 * a reply.
 */
@NullMarked
package dev.citegate.error;

import org.jspecify.annotations.NullMarked;
