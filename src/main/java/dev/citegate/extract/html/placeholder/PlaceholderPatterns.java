package dev.citegate.extract.html.placeholder;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.regex.Pattern.UNICODE_CASE;

import java.util.regex.Pattern;

/** The wording and markup of pages that stand in for the content. */
final class PlaceholderPatterns {
  static final Pattern WALL_TITLE =
      phrases(
          """
          \\W*(?:just a moment|one moment,? please|attention required|access (?:to this page has \
          been )?denied|(?:error )?403(?: forbidden)?|are you (?:a )?(?:robot|human)|robot (?:check|\
          or human)|(?:human|bot) verification|security check(?:point)?|pardon our interruption|\
          request (?:rejected|blocked)|(?:429 )?too many requests|checking your browser|ddos-guard|\
          client challenge|making sure you.re not a bot|verification required|robot challenge screen|\
          (?:browser|connection) verification|proof.of.work (?:challenge|check|required)|zugriff verweigert|\
          accès refusé|acceso denegado)\\W*""");

  static final Pattern WALL_TEXT =
      phrases(
          """
          (?:verify(?:ing)?|confirm|prove|sure|know) (?:that )?you(?: are|.re) (?:a |not a )?(?:human|person|\
          (?:ro)?bot)|(?:check|verify|validat)ing (?:your (?:browser|connection)|if the site connection is secure)|\
          your (?:browser|device|computer) is \\w+ing\\b[^.]{0,60}(?:proof.of.work|challenge|puzzle)|\
          ^\\W*(?:solving|computing|calculating) (?:[\\w-]+ ){0,4}(?:challenge|puzzle|proof.of.work)\\W*$|\
          unusual (?:traffic|\
          activity) from your|you (?:have been|were) blocked|your request has been blocked|\
          (?:complete|solve) the (?:security check|captcha)|incapsula incident id|cloudflare ray id|\
          you don.t have permission to access|enable javascript and cookies to continue|\
          enable js and disable any ad blocker|dass sie (?:kein roboter|ein mensch) sind|\
          vous n.êtes pas un robot|no eres un robot|вы не робот""");

  /** A short page that speaks of such a test and also asks for {@link #PATIENCE} is running it. */
  static final Pattern TEST_FOR_BOTS =
      phrases(
          """
          proof.of.work|(?:computational|cryptographic|security|small|short) (?:challenge|puzzle)|\
          (?:browser|connection) check|(?:real|genuine|legitimate) (?:browser|person|visitor|user)""");

  static final Pattern PATIENCE =
      phrases(
          """
          please wait|hold (?:on|tight)|(?:should|may|will|only) takes? [^.]{0,30}(?:second|moment)|\
          (?:one|just a|takes a) moment|be redirected|^\\W*(?:verify|check)ing (?:your|that)""");

  static final String WALL_MARKUP =
      """
      #challenge-form, #cf-wrapper, #px-captcha, iframe[src*=_Incapsula_Resource], .g-recaptcha, \
      .h-captcha, .cf-turnstile, [src*=captcha-delivery], script[src*=awswaf]""";

  /** These are on no real page, however much a wall says about itself. */
  static final String PROOF_OF_WORK_MARKUP =
      "script#anubis_challenge, script[src*=/cmd/anubis/], script[src*=/.well-known/.git.gammaspectra.live/]";

  /**
   * In the script of a page with nothing to read: a sum to work out, or a cookie to come back with.
   */
  static final Pattern CHALLENGE_SCRIPT =
      phrases(
          """
          proof.?of.?work|pow_?(?:challenge|difficulty)|\\bdifficulty\\b(?s:.){0,2000}?\\bnonce|\
          \\bnonce\\b(?s:.){0,2000}?\\bdifficulty|document\\.cookie\\s*=(?s:.){0,500}?location\\.(?:reload|href|replace)""");

  static final Pattern DOMAIN = phrases("[\\w-]++(?:\\.[a-z]{2,}+)++");

  /** Statements only: "Parked domain" is as likely to head a glossary's entry. */
  static final Pattern PARKED_TITLE =
      phrases(
          """
          \\W*(?:(?:th(?:is|e) )?(?:domain(?: name)?|web ?site|(?:domain )?%s) (?:is |may be |has )?\
          (?:for sale|parked|expired)|parked domain name on .*|buy this domain)\\W*"""
              .formatted(DOMAIN));

  /** What a page says of its own domain. */
  static final Pattern PARKED_TEXT =
      phrases(
          """
          (?:^\\W*the domain(?: name)?(?: %1$s)|this (?:domain(?: name)?(?: %1$s)?|web ?(?:site|page)))(?: registration)? \
          (?:is|may be|might be|has|was)(?: (?!not|never|no )\\w+){0,2} (?:for sale|parked|(?:for|to) purchase|at auction)|\
          (?:this domain(?: name)?|^\\W*your domain|^\\W*the domain %1$s)(?: registration)? (?:has |is )?expired|\
          this domain(?: name)? (?:has been|(?:was|has) (?:just|recently)(?: been)?) registered|\
          this domain (?:may still be available|is(?: not|n.t) connected)|this domain is registered, but|\
          ^\\W*this account has been suspended\\W*$|\
          (?:buy|purchase|get|(?:bid|offer) (?:on|for)|[ie]nquire about|renew) this domain|parked (?:free|courtesy)|\
          domain(?: \\S+)? (?:steht zum verkauf|(?:ist|wurde) geparkt)|diese domain kaufen|\
          (?:nom de domaine|ce domaine|domaine %1$s)(?: \\S+){1,3} (?:en vente|à vendre)|\
          este dominio .{0,30}venta|domein(?:naam)? (?:is |staat )?te koop"""
              .formatted(DOMAIN));

  /** Enough on a page whose only title is a domain's name. */
  static final Pattern PARKED_BY_NAME =
      phrases(
          "(?:^(?:is|may be)|(?:\\bdomain|\\w\\.[a-z]{2,}+)\\b[^.]{0,40}?)(?<! not) (?:for sale|expired|parked)");

  /**
   * What the parking companies put in their pages, which often have no text until a script runs.
   */
  static final String PARKED_MARKUP =
      """
      html[data-adblockkey], [src*=sedoparking.com], [src*=parkingcrew.net], [src*=/parking-lander/], \
      script[src*=/adsense/domains/caf.js], link[href*=static.hugedomains.com]""";

  static final Pattern PARKED_SCRIPT =
      phrases("window\\.park\\s*=|location\\.href\\s*=\\s*.\\/lander\\b");

  static final Pattern SIGN_IN_TITLE =
      phrases(
          """
          \\W*(?:please |\\w+ )?(?:(?:sign|log).?[io]n|authentication required|welcome back|anmeld(?:en|ung)|\
          connexion|se connecter|iniciar sesión|accedi|inloggen|logg?a? inn?|entrar|вход|ログイン|登录|로그인)\
          (?: (?:to|with|or|required|page|bei)\\b.*)?\\W*""");

  /** The subject of nearly every line on a page for signing in. */
  static final Pattern ACCOUNT_WORDS =
      phrases(
          """
          \\b(?:(?:sign|log)(?:ged|ed|ging|ing)?.?(?:[io]n|out|up)\\b|password|credentials|account|members?\\b|\
          session|authenticat|user ?name|by continuing)""");

  static final Pattern SIGN_IN_ELSEWHERE = phrases("^(?:continue|(?:sign|log) ?in) with \\w");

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
      phrases(
          "\\W*(?:loading|please wait|one moment|redirecting|wird geladen|chargement|cargando)(?:,? \\w+){0,2}\\W*");

  /** Said while a download, a redirect or a viewer that we do not run brings the real document. */
  static final Pattern WAITING =
      phrases(
          """
          preparing (?:to download|(?:your|the) (?:download|file|document|pdf))|\
          (?:your|the) (?:download|file|document) (?:(?:will|should) (?:begin|start)|is (?:starting|\
          being prepared))|(?:download|it) (?:does not|doesn.t) (?:start|begin)|please wait while|\
          (?:you are|you.re) being redirected|you (?:will|should) be redirected|you are not \
          (?:automatically )?redirected|will (?:refresh|reload) automatically|\
          getting (?:your|the) (?:download|file|document) ready|if this message is not eventually replaced""");

  static final Pattern FORM_VIEWER = phrases("^if this message is not eventually replaced");

  static final Pattern SIGN_IN =
      phrases(
          """
          (?:(?:sign|log) ?in|subscribe|register|create an account)(?: or \\w+(?: \\w+){0,2})? to (?:continue|\
          (?:view|see|read|access) (?:this|the (?:full|rest)))|you (?:must|need to) be (?:logged|signed) in to \
          (?:view|see|read|access)|(?:this|the) (?:content|article|page) is (?:only )?(?:available|reserved) \
          (?:only )?(?:to|for) (?:subscribers|members|registered)""");

  static final Pattern MAINTENANCE =
      phrases(
          """
          (?:we(?: are|.re)|(?:this|our|the) (?:web)?site is) (?:currently |temporarily )?(?:down for|undergoing|under) \
          (?:scheduled )?maintenance|briefly unavailable for scheduled maintenance""");

  /** The lines that go with any of those. */
  static final Pattern ASIDES =
      phrases(
          """
          \\b(?:click here|try again|check back|be back|apologi[sz]e|thank you for your patience|\
          forgot(?:ten)? (?:your )?password|have an account|a few (?:seconds|moments))\\b""");

  static final Pattern CONSENT_TITLE =
      phrases(
          """
          \\W*(?:before you continue.*|we (?:value|care about|respect) your privacy|your (?:privacy|data)(?:,? \
          (?:choices|matters|your choice))?|(?:cookie|privacy) (?:consent|settings|preferences|choices|wall)|\
          consent(?: required)?|bevor sie .*|avant (?:de continuer|d.accéder).*|antes de (?:continuar|ir a).*)\\W*""");

  static final Pattern POLICY_TITLE =
      phrases(
          "^how to|policy|statement|(?:cookie|privacy) notice|^(?:about )?cookies(?: on .*)?$|erklärung|richtlinie|politique|política");

  static final Pattern CONSENT_TEXT =
      phrases(
          """
          \\b(?:we|(?:this|our) (?:web)?site)\\b[^.]{0,80}\\b(?:use|set|store|place)s?\\b[^.]{0,40}\\bcookies|\
          we and our (?:\\d+ )?(?:partners|vendors)|(?:need|ask for|with) your consent|\
          (?:accept|agree to|consent to|allow)[^.]{0,30}\\bcookies|store and/or access information|\
          (?:verwende[nt]|nutz(?:en|t))[^.]{0,40}cookies|wir und unsere partner|mit werbung (?:und tracking|weiterlesen)|\
          (?:utilis|utiliz|usa|gebruik)\\w*[^.]{0,30}cookies""");

  static final Pattern NEEDS_COOKIES =
      phrases(
          """
          (?:please|you must|you need to|this \\w*site,) (?:enable|(?:turn|switch) on) cookies|has cookies (?:disabled|turned off)|\
          cookies (?:are (?:disabled|turned off|\
          required to)|must be enabled)|(?:site|page) requires cookies|browser (?:does not|doesn.t|is not) \
          (?:accept|support|set to accept)\\w* cookies|\
          ^\\W*cookies? (?:are |is )?(?:absent|required|disabled|not (?:enabled|supported))|\
          (?:enable|allow) cookies (?:in your browser|to (?:continue|view|use|access))|\
          (?:error|problem) .{0,30}setting .{0,20}cookie|(?:requires?|needs?) cookies to""");

  static final Pattern CONSENT_WORDS =
      phrases(
          """
          cookie|consent|privacy|personal(?:i[sz]ed| data)|partners|advert|\\bads\\b|track|accept|agree|\
          reject|refuse|withdraw|choice|settings|preferences|at any time|legitimate interest|\
          datenschutz|einwillig|zustimm|werbung|einstellungen|widerruf|données|publicit|choix""");

  static final Pattern ACCEPTANCE =
      phrases(
          """
          ^\\W*(?:yes\\W+)?(?:i |j.|alle[sn]? |tout )?(?:accept|agree|allow|consent|got it|ok(?:ay)?\\b|continue|\
          akzeptier|zustimm|einverstanden|annehmen|acept|accett|aceit|akkoord)""");

  static final String MOUNT_POINTS =
      "#root, #app, #__next, #__nuxt, #___gatsby, #react-root, #svelte, app-root, [ng-app]";

  static final String PAGE_BODIES =
      MOUNT_POINTS + ", main, [role=main], #main, #content, router-outlet, [ng-view]";

  private PlaceholderPatterns() {}

  private static Pattern phrases(String pattern) {
    return Pattern.compile(
        pattern, CASE_INSENSITIVE | UNICODE_CASE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
