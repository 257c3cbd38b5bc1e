/**
 * What we sell and every route that we serve, declared once. The gates, the transports and the
 * discovery documents all read it.
 */
@NullMarked
package dev.citegate.catalog;

import org.jspecify.annotations.NullMarked;
