package dev.citegate.gate;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Denies by default: only a declared path, with its declared method, goes further. */
final class RouteFilter extends GateFilter {
  @Override
  boolean admit(Exchange exchange, HttpServletRequest request, HttpServletResponse response) {
    String declared = exchange.route().method();
    String method = request.getMethod();
    if (method.equals(declared) || (method.equals("HEAD") && declared.equals("GET"))) {
      return true;
    }
    response.setHeader("Allow", declared);
    if (method.equals("OPTIONS")) {
      response.setStatus(HttpServletResponse.SC_NO_CONTENT);
      return false;
    }
    throw new Failure(ErrorCode.METHOD_NOT_ALLOWED, "This route takes " + declared + ".");
  }
}
