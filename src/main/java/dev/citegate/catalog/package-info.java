/**
 * What we sell and every route that we serve, declared once. The gates, the transports and the
 * discovery documents all read it.
 *
 * <p>For example, {@code Product.EVIDENCE} and its two schemas give {@code POST /v1/evidence}, its
 * 402, its MCP tool and its entry in the OpenAPI document. A path that {@code Routes} does not
 * declare is a 404.
 */
@NullMarked
package dev.citegate.catalog;

import org.jspecify.annotations.NullMarked;
