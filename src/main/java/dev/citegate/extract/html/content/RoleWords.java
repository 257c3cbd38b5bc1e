package dev.citegate.extract.html.content;

import java.util.List;
import java.util.Set;

/** The words that web authors use to name the parts of a page. */
final class RoleWords {
  /** A name that starts so files the article under a topic, or describes a state. */
  private static final Set<String> QUALIFIERS =
      words("tag category categories topic format type status has is no with without not");

  private static final Set<String> FOREIGN =
      words(
          """
          comment comments commentlist commentform kommentar kommentare commentaires comentarios
          disqus respond replies cookie cookies consent gdpr
          """);

  private static final Set<String> FURNITURE =
      words(
          """
          nav navbar navigation navi menu submenu breadcrumb breadcrumbs pagination pager paging
          footer copyright colophon toolbar skip toc login signin signup search
          share shares sharing sharedaddy social socials follow like likes
          related relatedposts recommended recommendations popular trending recirc readmore
          newsletter subscribe subscription donate donation cta promo
          ad ads advert advertisement advertising adsense sponsor sponsored werbung anzeige
          byline author authors bio meta metadata postmeta postmetadata dateline timestamp date
          tags tagcloud caption credit credits popup modal tooltip btn button buttons
          prev previous next editsection navbox noprint disclaimer feedback rating
          authorbox sharebar sharebox socialmedia bildunterschrift cutline
          """);

  private static final Set<String> DOUBTFUL =
      words(
          """
          sidebar aside widget widgets header masthead banner rail teaser teasers more latest
          recent gallery slideshow carousel slider overlay tools print
          """);

  private static final Set<String> WORKS = words("article artikel entry post story news blog");
  private static final Set<String> TEXTS = words("body content text");

  private RoleWords() {}

  /** The role of one class name or id, given as its words. */
  static Role roleOf(List<String> name) {
    if (name.isEmpty() || (name.size() > 1 && QUALIFIERS.contains(name.getFirst()))) {
      return Role.NONE;
    }
    Role role = Role.NONE;
    String previous = "";
    for (String word : name) {
      if (word.equals("has") || word.equals("with") || word.equals("no")) {
        break;
      }
      if (FOREIGN.contains(word)) {
        role = role.or(Role.FOREIGN);
      } else if (FURNITURE.contains(word)) {
        role = role.or(Role.FURNITURE);
      } else if (DOUBTFUL.contains(word)) {
        role = role.or(Role.DOUBTFUL);

      } else if (TEXTS.contains(word) && WORKS.contains(previous)) {
        role = role.or(Role.BODY);
      }
      previous = word;
    }
    return role;
  }

  private static Set<String> words(String list) {
    return Set.of(list.strip().split("\\s+"));
  }
}
