/**
 * Keeps our requests to one host as far apart as it asks.
 *
 * <p>Nobody books a turn ahead. A waiter sleeps until the host is free and then tries to take it,
 * so a pause that the host asks for meanwhile holds back everyone, and a caller who gives up wastes
 * nothing. {@code Pacer} asks this node's memory first, so only one waiter at a time asks the
 * {@code Turns} that all nodes share.
 */
@NullMarked
package dev.citegate.fetch.pace;

import org.jspecify.annotations.NullMarked;
