package dev.citegate.source.lookup.service;

import static dev.citegate.config.LookupService.DATACITE;

import dev.citegate.source.lookup.paper.Work;
import dev.citegate.source.lookup.service.ServiceCalls.Request;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The registry of data sets, software and arXiv's papers. */
public record DataCite(ServiceCalls calls) {
  public Optional<Work> byDoi(String doi, Asking asking) {
    return calls.ask(
        new Request(DATACITE, "/dois/" + ServiceCalls.inPath(doi), false),
        Work.class,
        asking,
        reply ->
            reply.status() == 404
                ? Optional.empty()
                : Optional.of(work(ServiceCalls.jsonOf(reply).at("/data/attributes"))));
  }

  private static Work work(JsonNode item) {
    ServiceCalls.expect(item.path("doi").isString());
    String doi = item.path("doi").asString().toLowerCase(Locale.ROOT);
    boolean arxiv = doi.startsWith(Arxiv.DOI_PREFIX);
    String page = item.path("url").asString("");
    String summary = description(item, "Abstract");
    return new Work(
        doi,
        item.path("titles").valueStream().map(title -> Markup.plain(title.path("title"))).toList(),
        item.path("creators")
            .valueStream()
            .map(
                each ->
                    new Work.Author(
                        each.path("givenName").asString(""), each.path("familyName").asString("")))
            .toList(),
        Stream.concat(
                Stream.of(item.path("publicationYear").asString("")),
                item.path("dates").valueStream().map(date -> date.path("date").asString("")))
            .map(Arxiv::yearOf)
            .toList(),
        new Work.Place(item.path("publisher").asString(""), "", ""),
        arxiv,
        !item.path("language").asString("en").startsWith("en") && !item.path("language").isNull(),
        arxiv && Arxiv.saysWithdrawn(description(item, "Other")),
        new Work.Texts(
            "https://doi.org/" + ServiceCalls.inPath(doi),
            arxiv ? Arxiv.asMarkup(summary) : summary,
            null,
            arxiv && page.contains("/abs/") ? List.of(page.replace("/abs/", "/pdf/")) : List.of()));
  }

  private static String description(JsonNode item, String type) {
    return item.path("descriptions")
        .valueStream()
        .filter(each -> each.path("descriptionType").asString("").equals(type))
        .map(each -> each.path("description").asString(""))
        .findFirst()
        .orElse("");
  }
}
