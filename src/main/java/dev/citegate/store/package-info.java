/**
 * The connection to PostgreSQL: its pool, its migrations and JPA transactions on any thread.
 *
 * <pre>{@code
 * CachedPage row = database.query(db -> db.find(CachedPage.class, key));
 * }</pre>
 *
 * <p>{@code query} is for one statement, and {@code transaction} for several that must commit
 * together. {@code writeInGroup} lets the writes of several sales share one flush to disk.
 */
@NullMarked
package dev.citegate.store;

import org.jspecify.annotations.NullMarked;
