/**
 * What every request passes before a servlet sees it: request id, canonical path, origin auth, rate
 * limit, route and x402 payment. Knows nothing of the jobs.
 */
@NullMarked
package dev.citegate.gate;

import org.jspecify.annotations.NullMarked;
