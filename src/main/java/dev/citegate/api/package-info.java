/**
 * The JAX-RS resources. Each translates HTTP to one call and back, and knows nothing of fetching or
 * SQL.
 */
@NullMarked
package dev.citegate.api;

import org.jspecify.annotations.NullMarked;
