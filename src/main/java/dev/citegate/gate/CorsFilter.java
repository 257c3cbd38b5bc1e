package dev.citegate.gate;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/**
 * Lets any page read the public routes' replies, refusals included. They honour no cookie, so that
 * is safe.
 */
final class CorsFilter extends GateFilter {
  // The x402 clients send Access-Control-Expose-Headers as a request header.
  private static final String ALLOWED =
      "Content-Type, PAYMENT-SIGNATURE, X-PAYMENT, Access-Control-Expose-Headers, MCP-Protocol-Version, Mcp-Method, Mcp-Name, Mcp-Session-Id";
  private static final String EXPOSED =
      "PAYMENT-REQUIRED, PAYMENT-RESPONSE, X-PAYMENT-RESPONSE, Retry-After, x-request-id, Mcp-Session-Id";

  @Override
  boolean admit(Exchange exchange, HttpServletRequest request, HttpServletResponse response) {
    if (!exchange.isInternal()) {
      response.setHeader("Access-Control-Allow-Origin", "*");
      response.setHeader("Access-Control-Expose-Headers", EXPOSED);
      if (request.getMethod().equals("OPTIONS")) {
        response.setHeader("Access-Control-Allow-Methods", "GET, POST");
        response.setHeader("Access-Control-Allow-Headers", ALLOWED);
        response.setHeader("Access-Control-Max-Age", "7200");
      }
    }
    return true;
  }
}
