package dev.citegate.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.catalog.Routes;
import dev.citegate.error.Failure;
import dev.citegate.gate.Exchange;
import dev.citegate.gate.OperatorSessions;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Shows the page to the operator, and the sign-in form to anyone else. */
public final class DashboardServlet extends HttpServlet {
  private static final long serialVersionUID = 1;

  private final transient OperatorSessions sessions;
  private final transient DashboardPage page;

  public DashboardServlet(OperatorSessions sessions, DashboardPage page) {
    this.sessions = sessions;
    this.page = page;
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (sessions.isSignedIn(request)) {
      show(response, HttpServletResponse.SC_OK, page.render());
    } else {
      show(response, HttpServletResponse.SC_UNAUTHORIZED, page.signInForm(""));
    }
  }

  @Override
  protected void doPost(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    try {
      if (Exchange.of(request).route().path().equals(Routes.SIGN_IN)) {
        sessions.signIn(request, response);
      } else {
        sessions.signOut(request, response);
      }
      response.setStatus(HttpServletResponse.SC_SEE_OTHER);
      response.setHeader("Location", Routes.DASHBOARD);
    } catch (Failure failure) {
      Exchange.note(failure);
      int wait = failure.retryAfterSeconds();
      show(
          response,
          failure.code().httpStatus(),
          page.signInForm(
              failure.getMessage() + (wait > 0 ? " Try again in " + wait + " s." : "")));
    }
  }

  private void show(HttpServletResponse response, int status, String html) throws IOException {
    byte[] bytes = html.getBytes(UTF_8);
    response.setStatus(status);
    if (status == HttpServletResponse.SC_UNAUTHORIZED) {
      response.setHeader("WWW-Authenticate", "Bearer");
    }
    response.setHeader("Content-Security-Policy", page.contentSecurityPolicy());
    response.setContentType("text/html;charset=utf-8");
    response.setContentLength(bytes.length);
    response.getOutputStream().write(bytes);
  }
}
