package dev.citegate.api;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import org.glassfish.jersey.CommonProperties;
import org.glassfish.jersey.server.ResourceConfig;
import org.glassfish.jersey.server.ServerProperties;
import org.glassfish.jersey.servlet.ServletContainer;

/** Jersey, with our resources and none of the server's providers. */
public final class RestServlet extends ServletContainer {
  private static final long serialVersionUID = 1;

  public RestServlet(Object... resources) {
    super(
        new ResourceConfig()
            .registerInstances(resources)
            .register(new FailureMapper())
            .property(CommonProperties.FEATURE_AUTO_DISCOVERY_DISABLE, true)
            .property(CommonProperties.METAINF_SERVICES_LOOKUP_DISABLE, true)
            // Unbuffered, so that a sale is marked delivered only once its reply is written.
            .property(CommonProperties.OUTBOUND_CONTENT_LENGTH_BUFFER, 0)
            .property(ServerProperties.BV_FEATURE_DISABLE, true)
            .property(ServerProperties.WADL_FEATURE_DISABLE, true));
  }

  /**
   * Hides the content type. Every body is JSON, and Jersey would read curl's default type as a
   * form.
   */
  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws ServletException, IOException {
    super.service(
        new HttpServletRequestWrapper(request) {
          @Override
          public Enumeration<String> getHeaderNames() {
            return Collections.enumeration(
                Collections.list(super.getHeaderNames()).stream()
                    .filter(name -> !name.equalsIgnoreCase("Content-Type"))
                    .toList());
          }
        },
        response);
  }
}
