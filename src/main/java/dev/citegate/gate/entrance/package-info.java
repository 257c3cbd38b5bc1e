/** What is registered with the container. It answers even while the service has not started. */
@NullMarked
package dev.citegate.gate.entrance;

import org.jspecify.annotations.NullMarked;
