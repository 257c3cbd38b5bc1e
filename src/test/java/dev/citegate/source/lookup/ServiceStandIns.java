package dev.citegate.source.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.citegate.fetch.Site;
import dev.citegate.json.Json;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The six services under one test site, each below a path of its own. They answer in the shapes of
 * the recorded replies, about papers that a test makes up.
 */
public final class ServiceStandIns {
  public static final String TITLE = "Kelp extract and blood pressure in older adults";
  public static final String FINDING = "Kelp extract lowered systolic pressure by 4 mmHg.";
  public static final String DOI = "10.5555/kelp.2020.17";
  public static final String ENTRY =
      "Rask, A., & Müller, B. (2020). " + TITLE + ". Journal of Marine Nutrition, 12(3), 45–52.";

  private final Site site;
  private final String base;
  private final Map<JsonNode, Set<String>> works = new ConcurrentHashMap<>();
  private final List<JsonNode> medline = new CopyOnWriteArrayList<>();

  /** {@code base} is the origin at which the code under test finds {@code site}. */
  public ServiceStandIns(Site site, String base) {
    this.site = site;
    this.base = base;
    site.on("/crossref/works", this::searchCrossref);
    site.on("/epmc/search", this::searchEuropePmc);
    site.on("/arxiv/api/query", Site.text(feed()));
  }

  public String[] settings(String... more) {
    var all =
        new ArrayList<>(
            List.of(
                "LOOKUPS", "on",
                "DOI_API_URL", base + "/doi",
                "CROSSREF_API_URL", base + "/crossref",
                "DATACITE_API_URL", base + "/datacite",
                "EUROPEPMC_API_URL", base + "/epmc",
                "ARXIV_API_URL", base + "/arxiv",
                "ARCHIVE_URL", base + "/archive"));
    all.addAll(List.of(more));
    return all.toArray(String[]::new);
  }

  /** The requests that any service has had. */
  public List<String> asked() {
    return site.targets().stream()
        .filter(target -> target.matches("/(doi/api|crossref|datacite|epmc|arxiv|archive)/.*"))
        .map(target -> URLDecoder.decode(target, UTF_8))
        .toList();
  }

  public static ObjectNode kelp() {
    return (ObjectNode)
        Json.MAPPER.readTree(
            """
            {"DOI": "%s", "type": "journal-article", "title": ["%s"],
             "author": [{"given": "Anna", "family": "Rask"}, {"given": "Bernd", "family": "Müller"}],
             "issued": {"date-parts": [[2020, 3]]}, "container-title": ["Journal of Marine Nutrition"],
             "volume": "12", "page": "45-52",
             "abstract": "<jats:title>Abstract</jats:title><jats:p>We followed 120 adults for a year. %s</jats:p>"}"""
                .formatted(DOI, TITLE, FINDING));
  }

  public static ObjectNode kelpInMedline() {
    return (ObjectNode)
        Json.MAPPER.readTree(
            """
            {"id": "31000017", "source": "MED", "pmid": "31000017", "pmcid": "PMC7000017", "doi": "%s",
             "title": "%s.", "pubYear": "2020", "isOpenAccess": "N",
             "authorList": {"author": [{"lastName": "Rask", "initials": "A"}, {"lastName": "Müller", "initials": "B"}]},
             "pubTypeList": {"pubType": ["Journal Article"]},
             "abstractText": "<h4>Results</h4>%s The change was clear (p<0.05)."}"""
                .formatted(DOI, TITLE, FINDING));
  }

  public void inCrossref(JsonNode work) {
    works.put(work, words(work.toString()));
    site.on(
        "/crossref/works/" + inPath(work.path("DOI").asString()),
        json(Map.of("status", "ok", "message", work)));
  }

  public void inEuropePmc(JsonNode record) {
    medline.add(record);
  }

  public void resolves(String doi, String url) {
    site.on(
        "/doi/api/handles/" + doi,
        json(
            Map.of(
                "responseCode",
                1,
                "values",
                List.of(Map.of("type", "URL", "data", Map.of("format", "string", "value", url))))));
  }

  public void unregistered(String doi) {
    site.on(
        "/doi/api/handles/" + doi,
        call -> {
          call.head(404, "Content-Type: application/json");
          call.send("{\"responseCode\":100}");
        });
  }

  /** The latest capture, to which a request for any other time is redirected. */
  public void captured(String link, String stamp, Site.Handler stored) {
    site.onAny("/archive/web/\\d+id_/\\Q" + link + "\\E", Site.redirect(playback(link, stamp)));
    capturedEarlier(link, stamp, stored);
  }

  public void capturedEarlier(String link, String stamp, Site.Handler stored) {
    site.on(playback(link, stamp), stored);
  }

  public static String playback(String link, String stamp) {
    return "/archive/web/" + stamp + "id_/" + link;
  }

  public static Site.Handler stored(int status, String body, String... headers) {
    return call -> {
      var all =
          new ArrayList<>(
              List.of(
                  "Memento-Datetime: Sat, 01 Feb 2020 02:44:05 GMT", "Content-Type: text/html"));
      all.addAll(List.of(headers));
      call.head(status, all.toArray(String[]::new));
      call.send(body.getBytes(UTF_8));
    };
  }

  public static String feed(String... entries) {
    return "<feed xmlns:opensearch='o' xmlns:arxiv='a'><opensearch:totalResults>%d</opensearch:totalResults>%s</feed>"
        .formatted(entries.length, String.join("", entries));
  }

  public static Site.Handler json(Object body) {
    return Site.text(Json.MAPPER.writeValueAsString(body), "Content-Type: application/json");
  }

  /** As Crossref does, it returns the nearest works however far off they are. */
  private void searchCrossref(Site.Call call) throws IOException {
    Set<String> asked = words(URLDecoder.decode(call.target(), UTF_8));
    List<JsonNode> nearest =
        works.entrySet().stream()
            .sorted(
                Comparator.comparingLong(
                    work -> -work.getValue().stream().filter(asked::contains).count()))
            .map(Map.Entry::getKey)
            .limit(5)
            .toList();
    json(Map.of("status", "ok", "message", Map.of("items", nearest))).answer(call);
  }

  private void searchEuropePmc(Site.Call call) throws IOException {
    String value =
        URLDecoder.decode(call.target(), UTF_8)
            .replaceFirst(".*?query=\\w+:\"?(.*?)\"?(?: AND .*)?&.*", "$1");
    List<JsonNode> hits =
        medline.stream().filter(record -> record.toString().contains(value)).toList();
    json(Map.of("hitCount", hits.size(), "resultList", Map.of("result", hits))).answer(call);
  }

  private static String inPath(String doi) {
    return URLEncoder.encode(doi.toLowerCase(Locale.ROOT), UTF_8).replace("%2F", "/");
  }

  private static Set<String> words(String text) {
    return Arrays.stream(text.toLowerCase(Locale.ROOT).split("\\W+")).collect(toSet());
  }
}
