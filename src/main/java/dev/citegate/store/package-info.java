/** The connection to PostgreSQL: its pool, its migrations and JPA transactions on any thread. */
@NullMarked
package dev.citegate.store;

import org.jspecify.annotations.NullMarked;
