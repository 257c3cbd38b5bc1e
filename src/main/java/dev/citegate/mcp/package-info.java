/**
 * The products as MCP tools. Translates a tool call to one job and back; a paid one runs only
 * through {@code Checkout}.
 *
 * <p>{@code Message}, {@code Protocol}, {@code Progress} and {@code Tools.free} need no servlet:
 *
 * <pre>{@code
 * if (Message.of(json) instanceof Message.Request request) {
 *   out.write(Protocol.answer(request, Tools.WARNING, List.of(Tools.free(product, run))).json());
 * }
 * }</pre>
 *
 * <p>{@code McpServlet} adds streamable HTTP.
 */
@NullMarked
package dev.citegate.mcp;

import org.jspecify.annotations.NullMarked;
