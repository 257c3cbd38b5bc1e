/**
 * The connection to PostgreSQL: its pool, its migrations and JPA transactions on any thread.
 *
 * <pre>{@code
 * CachedPage row = database.query(db -> db.find(CachedPage.class, key));
 * }</pre>
 *
 * <p>{@code query} is for one statement, and {@code transaction} for several that must commit
 * together. {@code writeInGroup} lets the writes of several sales share one flush to disk.
 *
 * <p>A sale makes two lookups and four writes. Sales that reach the same statement together are
 * sent as one group, and none goes on until its write is committed. A sale that is alone waits for
 * nobody. These rules keep groups safe:
 *
 * <ul>
 *   <li>Every group locks its rows in the same order, by payer and nonce, so two cannot deadlock.
 *       Background clean-up skips locked rows.
 *   <li>If a group is stuck on a lock or a dead connection, the next waits 50 ms and then takes
 *       another connection.
 *   <li>A payer's payments are entered one at a time, under a lock. After 2 s of waiting for it the
 *       write fails, so that one payer cannot hold up a group, and the buyer gets a 503, uncharged.
 *   <li>If a group fails, every sale in it sees a database fault. At any step, that leaves the
 *       buyer either uncharged or able to collect the result.
 * </ul>
 */
@NullMarked
package dev.citegate.store;

import org.jspecify.annotations.NullMarked;
