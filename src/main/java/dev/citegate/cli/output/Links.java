package dev.citegate.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.PastedUrl;
import java.net.URLEncoder;
import java.nio.file.Path;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Makes the links of a report. They lead only to the web, or to a file of the working folder. */
record Links(Path workingFolder, Path report) {
  static String encoded(String path) {
    return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  /** An element for the link's words: a plain one, if it may not be followed. */
  Element add(Element parent, @Nullable String address) {
    String url = address == null ? "" : PastedUrl.complete(address);
    if (url.matches("(?is)https?://.*")) {
      return parent.appendElement("a").attr("href", url);
    } else if (url.startsWith("./")) {
      String back = report.resolveSibling(".").normalize().relativize(workingFolder).toString();
      String href = (back.isEmpty() ? "" : encoded(back) + "/") + url.replace("?", "%3F");
      return parent.appendElement("a").attr("href", href);
    }
    return parent.appendElement("span");
  }
}
