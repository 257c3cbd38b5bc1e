package dev.citegate.catalog;

import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.citegate.catalog.Route.Access;
import dev.citegate.catalog.Route.Effort;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every route. A path that is not here never reaches a servlet. */
public final class Routes {
  public static final String HEALTH = "/health";
  public static final String INTERNAL = "/internal";
  public static final String DASHBOARD = INTERNAL + "/dashboard";
  public static final String SIGN_IN = DASHBOARD + "/sign-in";
  public static final String SIGN_OUT = DASHBOARD + "/sign-out";
  public static final String FAVICON = "/favicon.ico";
  public static final String ASSETS = "/assets/";
  public static final List<Route> ALL = declare();

  private static final Map<String, Route> BY_PATH =
      ALL.stream().collect(toUnmodifiableMap(Route::path, route -> route));

  private Routes() {}

  public static @Nullable Route at(String path) {
    return BY_PATH.get(path);
  }

  private static List<Route> declare() {
    var routes = new ArrayList<Route>();
    for (Product product : Product.values()) {
      routes.add(new Route("POST", product.path(), Access.PAID, Effort.JOB, product));
      routes.add(
          new Route("POST", INTERNAL + product.path(), Access.OPERATOR, Effort.JOB, product));
    }
    for (Toolbox toolbox : Toolbox.values()) {
      routes.add(new Route("POST", toolbox.path(), toolbox.access(), Effort.JOB, null));
    }
    for (String path :
        List.of(HEALTH, "/", "/openapi.json", "/.well-known/x402", "/llms.txt", FAVICON)) {
      routes.add(document(path));
    }
    for (String name : List.of("landing.css", "landing.js", "icon.svg", "sample-report.json")) {
      routes.add(document(ASSETS + name));
    }
    routes.add(upkeep("GET", "/v1/payments"));
    routes.add(upkeep("DELETE", "/v1/cache"));
    routes.add(upkeep("POST", "/v1/drain"));
    routes.add(upkeep("GET", "/metrics"));
    routes.add(new Route("GET", DASHBOARD, Access.SIGN_IN, Effort.UPKEEP, null));
    routes.add(new Route("POST", SIGN_IN, Access.SIGN_IN, Effort.UPKEEP, null));
    routes.add(new Route("POST", SIGN_OUT, Access.SIGN_IN, Effort.UPKEEP, null));
    return List.copyOf(routes);
  }

  private static Route document(String path) {
    return new Route("GET", path, Access.FREE, Effort.INSTANT, null);
  }

  private static Route upkeep(String method, String path) {
    return new Route(method, INTERNAL + path, Access.OPERATOR, Effort.UPKEEP, null);
  }
}
