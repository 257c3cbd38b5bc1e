/**
 * Bounds on time and CPU that every job shares: deadlines, the parsing and model pool, and fan-out.
 */
@NullMarked
package dev.citegate.work;

import org.jspecify.annotations.NullMarked;
