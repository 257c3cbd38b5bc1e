/**
 * What an operator watches: logs, metrics, health and request ids. Knows no domain rule.
 *
 * <p>Code logs through {@code java.util.logging}. {@code JsonLog} makes each record one line of
 * JSON, adds the current {@code RequestId} and hides the secrets.
 */
@NullMarked
package dev.citegate.ops;

import org.jspecify.annotations.NullMarked;
