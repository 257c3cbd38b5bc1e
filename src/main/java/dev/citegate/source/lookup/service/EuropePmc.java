package dev.citegate.source.lookup.service;

import static dev.citegate.config.LookupService.EUROPE_PMC;

import dev.citegate.document.Document;
import dev.citegate.source.lookup.paper.PaperId;
import dev.citegate.source.lookup.paper.Work;
import dev.citegate.source.lookup.service.ServiceCalls.Request;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The permitted way to PubMed's abstracts and PMC's open papers. */
public record EuropePmc(ServiceCalls calls) {
  private static final Set<String> FREE_TO_READ = Set.of("OA", "F");
  private static final Set<String> WHOLE_TEXT = Set.of("pdf", "html");
  private static final Pattern BOT_WALL =
      Pattern.compile("://[^/]*(?:europepmc\\.org|ncbi\\.nlm\\.nih\\.gov)/");

  /** By a PMID, a PMCID or a DOI. */
  public Optional<Work> byId(PaperId id, Asking asking) {
    String query =
        switch (id.kind()) {
          case PMID -> "EXT_ID:" + id.value() + " AND SRC:MED";
          case PMCID -> "PMCID:" + id.value();
          default -> "DOI:" + ServiceCalls.phrase(id.value());
        };
    String field = id.kind().name().toLowerCase(Locale.ROOT);
    return search(query, item -> item.path(field).asString("").equalsIgnoreCase(id.value()), asking)
        .stream()
        .findFirst();
  }

  public List<Work> byTitle(String words, Asking asking) {
    return search("TITLE:" + ServiceCalls.phrase(words), item -> true, asking);
  }

  public Optional<Document> fullText(String pmcid, Asking asking) {
    return calls.ask(
        new Request(EUROPE_PMC, "/" + ServiceCalls.encoded(pmcid) + "/fullTextXML", false),
        Document.class,
        asking,
        reply ->
            reply.status() == 404
                ? Optional.empty()
                : Markup.article(ServiceCalls.bodyOf(reply), asking.deadline()));
  }

  /** Where a person reads that text. */
  public static String pageOf(String pmcid) {
    return "https://europepmc.org/articles/" + ServiceCalls.encoded(pmcid);
  }

  private List<Work> search(String query, Predicate<JsonNode> wanted, Asking asking) {
    String target =
        "/search?query=" + ServiceCalls.encoded(query) + "&resultType=core&format=json&pageSize=5";
    return calls
        .ask(
            new Request(EUROPE_PMC, target, false),
            Work[].class,
            asking,
            reply -> {
              JsonNode json = ServiceCalls.jsonOf(reply);
              JsonNode items = json.at("/resultList/result");
              ServiceCalls.expect(!items.isEmpty() || json.path("hitCount").asInt(-1) == 0);
              return Optional.of(
                      items.valueStream().filter(wanted).map(EuropePmc::work).toArray(Work[]::new))
                  .filter(all -> all.length > 0);
            })
        .map(List::of)
        .orElse(List.of());
  }

  private static Work work(JsonNode item) {
    JsonNode journal = item.path("journalInfo");
    boolean open = item.path("isOpenAccess").asString("").equals("Y") && item.hasNonNull("pmcid");
    return new Work(
        item.hasNonNull("doi") ? item.path("doi").asString().toLowerCase(Locale.ROOT) : null,
        List.of(Markup.plain(item.path("title")).replaceFirst("\\.$", "")),
        item.at("/authorList/author")
            .valueStream()
            .map(
                each ->
                    new Work.Author(
                        each.path(each.has("firstName") ? "firstName" : "initials").asString(""),
                        each.path("lastName").asString("")))
            .toList(),
        List.of(
            item.path("pubYear").asInt(0),
            journal.path("yearOfPublication").asInt(0),
            Arxiv.yearOf(item.path("firstPublicationDate").asString(""))),
        new Work.Place(
            journal.at("/journal/title").asString(""),
            journal.path("volume").asString(""),
            item.path("pageInfo").asString("")),
        item.path("source").asString("").equals("PPR"),
        !item.path("language").asString("eng").equals("eng"),
        item.at("/pubTypeList/pubType")
            .valueStream()
            .anyMatch(type -> type.asString("").equalsIgnoreCase("Retracted Publication")),
        new Work.Texts(
            "https://europepmc.org/article/%s/%s"
                .formatted(
                    ServiceCalls.encoded(item.path("source").asString("MED")),
                    ServiceCalls.encoded(item.path("id").asString(""))),
            item.path("abstractText").asString(""),
            open ? item.path("pmcid").asString() : null,
            item.at("/fullTextUrlList/fullTextUrl")
                .valueStream()
                .filter(copy -> FREE_TO_READ.contains(copy.path("availabilityCode").asString("")))
                .filter(copy -> WHOLE_TEXT.contains(copy.path("documentStyle").asString("")))
                .map(copy -> copy.path("url").asString(""))
                .filter(BOT_WALL.asPredicate().negate())
                .toList()));
  }
}
