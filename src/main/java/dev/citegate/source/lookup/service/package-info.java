/**
 * The outside services, each translated at the edge into a {@code Work} or a capture.
 *
 * <p>Every method has three outcomes: a value; nothing, if the service said that there is none; or
 * a {@code Failure}, if it is off, slow, busy or not understood. Only the second may count against
 * a reference. {@code ServiceCalls} makes every request, within {@code Limits}, and keeps the first
 * two outcomes in a {@code LookupStore}.
 */
@NullMarked
package dev.citegate.source.lookup.service;

import org.jspecify.annotations.NullMarked;
