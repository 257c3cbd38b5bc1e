/**
 * Works around faults of Payara that no setting or servlet can reach. Only this package knows the
 * server's insides, so check it first after an upgrade of Payara.
 *
 * <p>For example, {@code curl --http2} offers to switch protocols. Payara would take the offer as
 * accepted and never find the end of the body, so {@code GrizzlyRepairs} declines it first. It also
 * keeps {@code IdleConnections} informed, and gives each request the {@code OpenRequest} by which a
 * sale looks for its buyer.
 */
@NullMarked
package dev.citegate.gate.payara;

import org.jspecify.annotations.NullMarked;
