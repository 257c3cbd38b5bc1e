package dev.citegate.extract.html.css;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The style sheets that a page or a sheet links to, by their addresses as written. One that could
 * not be had is absent; one that a browser would not get either is {@linkplain Sheet#EMPTY empty}.
 */
public record LinkedSheets(Map<String, Sheet> byLink) {
  public static final LinkedSheets NONE = new LinkedSheets(Map.of());

  /** A sheet, with those that it imports. */
  public record Sheet(StyleSheet rules, LinkedSheets imported) {
    public static final Sheet EMPTY =
        new Sheet(new StyleSheet(List.of(), List.of(), Set.of(), 0), NONE);
  }

  public LinkedSheets {
    byLink = Map.copyOf(byLink);
  }
}
