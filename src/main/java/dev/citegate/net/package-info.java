/**
 * HTTP to the services that the operator configured, and the trust roots of every outbound client.
 * Never given a caller's URL.
 */
@NullMarked
package dev.citegate.net;

import org.jspecify.annotations.NullMarked;
