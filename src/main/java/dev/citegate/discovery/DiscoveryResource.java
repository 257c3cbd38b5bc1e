package dev.citegate.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.citegate.catalog.Offers;
import dev.citegate.catalog.Route;
import dev.citegate.catalog.Routes;
import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import jakarta.servlet.ServletContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Serves the free documents from memory, and writes them again when a setting changes. */
@Path("/")
public final class DiscoveryResource {
  private static final String ASSET_CACHING = "max-age=300";
  private static final Map<String, String> ASSET_TYPES =
      Map.of(
          "css", "text/css;charset=utf-8",
          "js", "text/javascript;charset=utf-8",
          "json", MediaType.APPLICATION_JSON,
          "svg", "image/svg+xml");

  private record Body(String type, String text) {
    static Body json(JsonNode json) {
      return new Body(MediaType.APPLICATION_JSON, json.toString());
    }

    Response.ResponseBuilder reply() {
      byte[] bytes = text.getBytes(UTF_8);
      return Response.ok(bytes, type)
          .header(HttpHeaders.CONTENT_LENGTH, bytes.length)
          .header("Content-Security-Policy", LandingPage.CONTENT_SECURITY_POLICY);
    }
  }

  /** Every document, as written for one state of the settings. */
  private record Edition(
      Settings settings, Body page, Body index, Body openApi, Body x402, Body llms) {}

  private final Map<String, Body> assets = new HashMap<>();
  private final Supplier<Settings> settings;
  private final Offers offers;
  private final LandingPage landingPage;
  private final byte[] favicon;
  private volatile Edition latest;

  public DiscoveryResource(Supplier<Settings> settings, Offers offers, ServletContext webapp) {
    this.settings = settings;
    this.offers = offers;
    for (Route route : Routes.ALL) {
      String path = route.path();
      if (path.startsWith(Routes.ASSETS)) {
        String type = requireNonNull(ASSET_TYPES.get(path.substring(path.lastIndexOf('.') + 1)));
        assets.put(path, new Body(type, WebFiles.text(webapp, path)));
      }
    }
    favicon = WebFiles.bytes(webapp, Routes.FAVICON);
    landingPage =
        new LandingPage(
            WebFiles.text(webapp, "/index.html"),
            Json.MAPPER.readTree(WebFiles.text(webapp, Routes.ASSETS + "sample-report.json")));
    latest = write(settings.get());
  }

  @GET
  public Response index(@Context HttpHeaders headers) {
    Body body = prefersHtml(headers) ? edition().page() : edition().index();
    return body.reply().header(HttpHeaders.VARY, HttpHeaders.ACCEPT).build();
  }

  @GET
  @Path("openapi.json")
  public Response openApi() {
    return edition().openApi().reply().build();
  }

  @GET
  @Path(".well-known/x402")
  public Response x402() {
    return edition().x402().reply().build();
  }

  @GET
  @Path("llms.txt")
  public Response llms() {
    return edition().llms().reply().build();
  }

  @GET
  @Path(Routes.ASSETS + "{name}")
  public Response asset(@PathParam("name") String name) {
    return requireNonNull(assets.get(Routes.ASSETS + name))
        .reply()
        .header(HttpHeaders.CACHE_CONTROL, ASSET_CACHING)
        .build();
  }

  @GET
  @Path(Routes.FAVICON)
  public Response favicon() {
    return Response.ok(favicon, "image/x-icon")
        .header(HttpHeaders.CACHE_CONTROL, ASSET_CACHING)
        .header(HttpHeaders.CONTENT_LENGTH, favicon.length)
        .build();
  }

  private Edition edition() {
    Settings current = settings.get();
    Edition edition = latest;
    if (!edition.settings().equals(current)) {
      edition = write(current);
      latest = edition;
    }
    return edition;
  }

  private Edition write(Settings current) {
    return new Edition(
        current,
        new Body("text/html;charset=utf-8", landingPage.render(current)),
        Body.json(Listings.index(current)),
        Body.json(OpenApi.document(current)),
        Body.json(Listings.x402(current, offers)),
        new Body("text/plain;charset=utf-8", Listings.llmsText(current)));
  }

  /** Only a caller that ranks HTML above JSON gets the page; a wildcard gets JSON. */
  private static boolean prefersHtml(HttpHeaders headers) {
    for (MediaType type : headers.getAcceptableMediaTypes()) {
      if (type.isCompatible(MediaType.APPLICATION_JSON_TYPE)) {
        return false;
      }
      if (type.isCompatible(MediaType.TEXT_HTML_TYPE)) {
        return !type.getParameters().getOrDefault("q", "1").matches("0[.0]*");
      }
    }
    return false;
  }
}
