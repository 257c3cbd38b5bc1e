package dev.citegate.gate.entrance;

import dev.citegate.gate.WireReply;
import dev.citegate.ops.RequestId;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Stands in for the container's error page, which is HTML and names the server. See web.xml. */
final class ErrorPageServlet extends HttpServlet {
  static final String PATH = "/WEB-INF/error";

  private static final long serialVersionUID = 1;

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    int status =
        request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code
            ? code
            : 500;
    String given = response.getHeader("x-request-id");
    RequestId.set(given == null ? RequestId.fresh() : given);
    try {
      response.setHeader("x-request-id", RequestId.required());
      WireReply.error(WireReply.failureFor(status)).writeTo(response);
    } finally {
      RequestId.set(null);
    }
  }
}
