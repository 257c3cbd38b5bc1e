/**
 * The products as MCP tools, over stateless streamable HTTP. Translates a tool call to one job and
 * back; a paid one runs only through {@code Checkout}.
 */
@NullMarked
package dev.citegate.mcp;

import org.jspecify.annotations.NullMarked;
