package dev.citegate.catalog;

import java.util.List;
import java.util.stream.Stream;

/** An MCP endpoint, and the products that are its tools. */
public enum Toolbox {
  RESEARCH("/mcp", Product.ANSWERS, Product.EVIDENCE, Product.CITATIONS),
  WEATHER("/weather/mcp", Product.WEATHER_ALERTS, Product.WEATHER_FORECAST),
  OPERATOR("/internal/mcp", Product.values());

  private final String path;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Product> products;

  Toolbox(String path, Product... products) {
    this.path = path;
    this.products = List.of(products);
  }

  /** The endpoint at which a buyer finds this product. */
  public static Toolbox selling(Product product) {
    return Stream.of(RESEARCH, WEATHER)
        .filter(toolbox -> toolbox.products.contains(product))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(product + " is in no buyer's toolbox."));
  }

  public String path() {
    return path;
  }

  public List<Product> products() {
    return products;
  }

  /** What reaching the endpoint takes. A paid tool asks for its payment inside the call. */
  public Route.Access access() {
    return this == OPERATOR ? Route.Access.OPERATOR : Route.Access.FREE;
  }
}
