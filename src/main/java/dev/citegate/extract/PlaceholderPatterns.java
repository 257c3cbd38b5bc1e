package dev.citegate.extract;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.regex.Pattern.UNICODE_CASE;

import java.util.regex.Pattern;

/** The wording and markup of bot walls, missing pages and script shells. */
final class PlaceholderPatterns {
  static final Pattern WALL_TITLE =
      phrases(
          """
          \\W*(?:just a moment|one moment,? please|attention required|access (?:to this page has \
          been )?denied|(?:error )?403(?: forbidden)?|are you (?:a )?(?:robot|human)|robot (?:check|\
          or human)|(?:human|bot) verification|security check(?:point)?|pardon our interruption|\
          request (?:rejected|blocked)|(?:429 )?too many requests|checking your browser|ddos-guard|\
          client challenge|making sure you.re not a bot|verification required|zugriff verweigert|\
          accès refusé|acceso denegado)\\W*""");

  static final Pattern WALL_TEXT =
      phrases(
          """
          (?:verify(?:ing)?|confirm|prove|sure|know) (?:that )?you(?: are|.re) (?:a |not a )?(?:human|\
          (?:ro)?bot)|checking (?:your browser|if the site connection is secure)|unusual (?:traffic|\
          activity) from your|you (?:have been|were) blocked|your request has been blocked|\
          (?:complete|solve) the (?:security check|captcha)|incapsula incident id|cloudflare ray id|\
          you don.t have permission to access|enable javascript and cookies to continue|\
          enable js and disable any ad blocker|dass sie (?:kein roboter|ein mensch) sind|\
          vous n.êtes pas un robot|no eres un robot|вы не робот""");

  static final String WALL_MARKUP =
      """
      #challenge-form, #cf-wrapper, #px-captcha, iframe[src*=_Incapsula_Resource], .g-recaptcha, \
      .h-captcha, .cf-turnstile, [src*=captcha-delivery], script[src*=awswaf]""";

  static final Pattern MISSING_TITLE =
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

  static final Pattern MISSING_TEXT =
      phrases(
          """
          (?:page|article|content) (?:that )?you(?:.re| are| were| have)? (?:looking for|requested|\
          trying to \\w+).{0,30}(?:not|n.t|no longer|moved|removed)|we (?:can.?t|cannot|could ?n.t|\
          could not) (?:seem to )?find (?:the|that|this) page|the requested (?:url|page).{0,80} \
          not (?:be )?found|^\\W*(?:sorry\\W+)?this page (?:does not|doesn.t|no longer) exists?|\
          (?:gesuchte|angeforderte|gewünschte) seite.{0,40} nicht|page que vous (?:re)?cherchez|\
          página que (?:buscas?|estás buscando)""");

  static final Pattern NEEDS_SCRIPT =
      phrases(
          """
          (?:please|you need to|you must|^)\\W*(?:enable|turn on|activate) javascript|\
          (?:this|our) (?:site|website|app|application|page) (?:requires|needs) javascript|\
          ^javascript (?:is (?:required|disabled|not (?:available|enabled))|must be enabled)|\
          doesn.t work (?:properly )?without javascript|aktivieren sie javascript|\
          javascript aktivieren|activer javascript|(?:activa|habilita)r? javascript""");

  static final Pattern LOADING =
      phrases("\\W*(?:loading|please wait|wird geladen|chargement|cargando)(?: \\w+){0,2}\\W*");

  static final String MOUNT_POINTS =
      "#root, #app, #__next, #__nuxt, #___gatsby, #react-root, #svelte, app-root, [ng-app]";

  private PlaceholderPatterns() {}

  private static Pattern phrases(String pattern) {
    return Pattern.compile(
        pattern, CASE_INSENSITIVE | UNICODE_CASE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
