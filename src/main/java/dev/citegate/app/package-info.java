/**
 * The composition root: builds every part once, wires them together, and takes them down again.
 * Nothing in the service depends on it. {@code Startup} waits out a bad setting.
 *
 * <p>Jobs run on plain virtual threads, without Jakarta EE's context. That is why there is no CDI,
 * and why JPA is application-managed, with resource-local transactions over our own pool or the
 * server's. It also lets Flyway run before JPA connects.
 */
@NullMarked
package dev.citegate.app;

import org.jspecify.annotations.NullMarked;
