package dev.citegate.extract;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.regex.Pattern.UNICODE_CASE;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.html.Block;
import dev.citegate.extract.html.Layout;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Recognises pages that stand in for the content that was asked for. Each needs both little text
 * and a signal, so that an article about such pages is still read.
 */
final class Obstacles {
  private static final int SHORT_WALL = 1200;
  private static final int SHORT_NOTICE = 500;

  /** Less than a sentence. */
  private static final int NEXT_TO_NOTHING = 60;

  private static final Pattern TITLE_PARTS = Pattern.compile(" [-–—|·•»:]+ |[|:]");
  private static final Pattern WALL_TITLE =
      phrases(
          """
          \\W*(?:just a moment|one moment,? please|attention required|access (?:to this page has \
          been )?denied|(?:error )?403(?: forbidden)?|are you (?:a )?(?:robot|human)|robot (?:check|\
          or human)|(?:human|bot) verification|security check(?:point)?|pardon our interruption|\
          request (?:rejected|blocked)|(?:429 )?too many requests|checking your browser|ddos-guard|\
          client challenge|making sure you.re not a bot|verification required|zugriff verweigert|\
          accès refusé|acceso denegado)\\W*""");
  private static final Pattern WALL_TEXT =
      phrases(
          """
          (?:verify(?:ing)?|confirm|prove|sure|know) (?:that )?you(?: are|.re) (?:a |not a )?(?:human|\
          (?:ro)?bot)|checking (?:your browser|if the site connection is secure)|unusual (?:traffic|\
          activity) from your|you (?:have been|were) blocked|your request has been blocked|\
          (?:complete|solve) the (?:security check|captcha)|incapsula incident id|cloudflare ray id|\
          you don.t have permission to access|enable javascript and cookies to continue|\
          enable js and disable any ad blocker|dass sie (?:kein roboter|ein mensch) sind|\
          vous n.êtes pas un robot|no eres un robot|вы не робот""");
  private static final String WALL_MARKUP =
      """
      #challenge-form, #cf-wrapper, #px-captcha, iframe[src*=_Incapsula_Resource], .g-recaptcha, \
      .h-captcha, .cf-turnstile, [src*=captcha-delivery], script[src*=awswaf]""";
  private static final Pattern MISSING_TITLE =
      phrases(
          """
          \\W*(?:(?:oops|whoops|sorry|uh.oh)\\W+)?(?:(?:error|fehler|erreur|errore|ошибка)? ?404\
          (?: error| page)?\\W*)?(?:(?:(?:the |this |that )?(?:page|file|article|content|product|post|\
          document) (?:was |is )?)?(?:not found|(?:can.?t|cannot|could not) be found)|nothing found|\
          (?:this )?page (?:does not|doesn.t) exist|page (?:unavailable|not available)|\
          (?:seite )?(?:wurde )?nicht gefunden|page (?:introuvable|non trouvée)|\
          página (?:no|não) encontrada|pagina (?:non trovata|niet gevonden)|nie znaleziono strony|\
          страница не найдена|sayfa bulunamadı|ページが見つかりません|页面(?:不存在|未找到)|\
          페이지를 찾을 수 없습니다)?(?:\\W*(?:error )?404)?\\W*""");
  private static final Pattern MISSING_TEXT =
      phrases(
          """
          (?:page|article|content) (?:that )?you(?:.re| are| were| have)? (?:looking for|requested|\
          trying to \\w+).{0,30}(?:not|n.t|no longer|moved|removed)|we (?:can.?t|cannot|could ?n.t|\
          could not) (?:seem to )?find (?:the|that|this) page|the requested (?:url|page).{0,80} \
          not (?:be )?found|^\\W*(?:sorry\\W+)?this page (?:does not|doesn.t|no longer) exists?|\
          (?:gesuchte|angeforderte|gewünschte) seite.{0,40} nicht|page que vous (?:re)?cherchez|\
          página que (?:buscas?|estás buscando)""");
  private static final Pattern NEEDS_SCRIPT =
      phrases(
          """
          (?:please|you need to|you must|^)\\W*(?:enable|turn on|activate) javascript|\
          (?:this|our) (?:site|website|app|application|page) (?:requires|needs) javascript|\
          ^javascript (?:is (?:required|disabled|not (?:available|enabled))|must be enabled)|\
          doesn.t work (?:properly )?without javascript|aktivieren sie javascript|\
          javascript aktivieren|activer javascript|(?:activa|habilita)r? javascript""");
  private static final Pattern LOADING =
      phrases("\\W*(?:loading|please wait|wird geladen|chargement|cargando)(?: \\w+){0,2}\\W*");
  private static final String MOUNT_POINTS =
      "#root, #app, #__next, #__nuxt, #___gatsby, #react-root, #svelte, app-root, [ng-app]";

  private final Element page;
  private final @Nullable String title;
  private final List<Block> main;
  private final int mainLength;

  /** The layout's main content is already marked. */
  Obstacles(Element page, Layout layout, @Nullable String title) {
    this.page = page;
    this.title = title;
    main = layout.blocks().stream().filter(Block::main).toList();
    mainLength = main.stream().mapToInt(block -> block.text().length()).sum();
  }

  void refuseWallOrMissingPage() {
    if (mainLength < SHORT_WALL && isWall()) {
      throw unavailable("The site answered with a check for bots, not with the page.");
    }
    if (mainLength < SHORT_NOTICE && (isTitled(MISSING_TITLE) || says(MISSING_TEXT))) {
      throw unavailable("The site answered that the page does not exist.");
    }
  }

  static Failure needsScript() {
    return unavailable("The page shows its content only when JavaScript runs.");
  }

  /** True if the page is a frame for a script to fill. */
  boolean isShell() {
    if (mainLength >= SHORT_NOTICE) {
      return false;
    }
    List<Block> content =
        main.stream()
            .filter(block -> !block.furniture() && block.level() == 0 && block.linkShare() < 0.9)
            .filter(block -> !LOADING.matcher(block.text()).matches())
            .toList();
    if (says(NEEDS_SCRIPT)) {
      return isNextToNothing(
          content.stream().filter(block -> !isAboutBrowsers(block.text())).toList());
    }
    if (page.selectFirst("script:not([type*=json]), noscript") == null) {
      return false;
    }
    return main.stream().allMatch(block -> LOADING.matcher(block.text()).matches())
        || (content.isEmpty() && says(LOADING))
        || (isNextToNothing(content)
            && page.select(MOUNT_POINTS).stream().limit(10).anyMatch(Obstacles::isUnfilled));
  }

  private static boolean isAboutBrowsers(String text) {
    return NEEDS_SCRIPT.matcher(text).find() || text.contains("rowser");
  }

  private static boolean isUnfilled(Element mount) {
    return !mount.hasText() || LOADING.matcher(mount.text()).matches();
  }

  private static boolean isNextToNothing(List<Block> blocks) {
    return blocks.stream().noneMatch(Block::endsSentence)
        && blocks.stream().mapToInt(block -> block.text().length()).sum() < NEXT_TO_NOTHING;
  }

  private boolean isWall() {
    boolean titled = isTitled(WALL_TITLE);
    boolean said = says(WALL_TEXT);
    return (mainLength < SHORT_NOTICE ? titled || said : titled && said)
        || (said && page.selectFirst(WALL_MARKUP) != null)
        || (isNextToNothing(main) && page.selectFirst(WALL_MARKUP) != null);
  }

  private boolean isTitled(Pattern pattern) {
    Element declared = page.selectFirst("title");
    return Stream.concat(
            Stream.of(title == null ? "" : title, declared == null ? "" : declared.text()),
            main.stream().limit(1).map(Block::text))
        .filter(text -> text.length() < 200)
        .flatMap(TITLE_PARTS::splitAsStream)
        .filter(part -> part.chars().anyMatch(Character::isLetterOrDigit))
        .anyMatch(pattern.asMatchPredicate());
  }

  private boolean says(Pattern pattern) {
    return main.stream()
        .map(Block::text)
        .anyMatch(pattern.equals(LOADING) ? pattern.asMatchPredicate() : pattern.asPredicate());
  }

  private static Failure unavailable(String message) {
    return new Failure(ErrorCode.CONTENT_UNAVAILABLE, message);
  }

  private static Pattern phrases(String pattern) {
    return Pattern.compile(
        pattern, CASE_INSENSITIVE | UNICODE_CASE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
