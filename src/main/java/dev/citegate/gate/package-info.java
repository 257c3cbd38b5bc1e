/**
 * What every request passes before a servlet sees it. Knows nothing of the jobs.
 *
 * <p>{@link dev.citegate.gate.Gate} lists the filters in their order: request id, canonical path,
 * CORS, credentials, rate limit, route and payment. Each lets the request on, answers it or throws
 * a {@code Failure}, and notes what it has learnt in the request's {@code Exchange}.
 *
 * <p>The container knows only {@code Entrance}, which answers 503 until there is a {@code Gate}.
 *
 * <p>For example, an unpaid {@code POST /v1/evidence} ends at {@code PaymentFilter} with a 402, its
 * body unread. A paid one reaches {@code OffThreadServlet}, which collects the body and runs the
 * servlet on a virtual thread.
 */
@NullMarked
package dev.citegate.gate;

import org.jspecify.annotations.NullMarked;
