package dev.citegate.extract.html;

import static dev.citegate.error.ErrorCode.CONTENT_UNAVAILABLE;
import static dev.citegate.extract.Reading.STORY;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.extract.Extraction;
import dev.citegate.extract.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholdersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bots       | <title>Just a moment...</title><noscript>Enable JavaScript</noscript>
          bots       | <h1>acme.example</h1><p>Verifying you are human. This may take a few seconds.
          bots       | <title>Access Denied</title><p>Reference 18.2f
          bots       | <div id=px-captcha></div>
          not exist  | <title>404 - Acme</title><nav><a href=/>Home</a></nav><p>Try the search.
          not exist  | <title>Acme</title><h1>Oops! Page not found</h1><p>Go back home.
          not exist  | <h1>Sorry</h1><p>The page you are looking for has moved.
          not exist  | <title>Seite nicht gefunden</title><p>Zur Startseite.
          JavaScript | <title>App</title><div id=root></div><script src=a.js></script>
          JavaScript | <noscript>You need to enable JavaScript to run this app.</noscript><div id=app></div>
          JavaScript | <h1>Acme</h1><p>Please enable JavaScript to continue.
          JavaScript | <nav><a href=/>Home</a></nav><div>Loading…</div><script src=a.js></script>
          JavaScript | <nav><a href=/>Home</a></nav><div id=app></div><script></script><footer>All rights reserved.
          JavaScript | <nav><a href=/>Home</a><a href=/a>Shop</a></nav><main></main><script src=a.js></script>
          JavaScript | <ul><li><a href=/>Home</a><li><a href=/a>Account</a></ul><div id=view></div><script src=a.js></script>
          cookies    | <h1>We value your privacy</h1><p>This site stores cookies to count visits.</p><button>I agree</button>
          cookies    | <p>We use cookies to:<ul><li>keep the shop running.<li>count our visitors.</ul><button>Accept</button>
          cookies    | <p>Wir verwenden Cookies für Werbung.</p><a href=/ok>Alle akzeptieren</a>
          cookies    | <h1>Error</h1><p>Cookies must be enabled to view this journal.
          to wait    | <h1>Preparing to download ...</h1><footer><a href=/d>Disclosure</a></footer>
          to wait    | <p>Please wait while the form opens.
          to wait    | <p>Your download will start soon. If not, <a href=/a.pdf>click here</a>.
          signed in  | <h1>Members</h1><p>Log in to read this article.
          maintenance | <p>We are down for maintenance.<p>Check back at noon.
          signed in  | <title>Sign in to Hub</title><form>Email <input name=u></form><p>New here? Create an account.
          signed in  | <title>Hub</title><h1>Hub</h1><form><p>Name <input><p>Password <input type=password></form>
          signed in  | <title>Anmelden - Hafen</title><form><input type=password></form><p>Bitte melden Sie sich an.
          parked     | <title>This website is for sale!</title><ul><li>Ferry tickets</ul>
          parked     | <h1>acme.example</h1><p>The domain acme.example may be for sale.
          parked     | <h1>acme.example</h1><p>This domain name has expired. Its owner can renew it.
          parked     | <p>This web page is parked free, courtesy of a registrar.
          parked     | <script>window.onload=function(){window.location.href="/lander"}</script>
          bots       | <h1>Hold on</h1><p>Your browser is solving a proof-of-work puzzle. This takes a moment.
          bots       | <p>Preparing to download ...</p><script>const POW_CHALLENGE = "a1"</script>
          bots       | <script>document.cookie="t=1"; location.reload()</script>
          bots       | <script id=anubis_challenge>{}</script><p>Why am I seeing this?
          cookies    | <title>Journal</title><h1>Cookie absent</h1><p>This site needs cookies to work.
          parked     | <h1>tern.example</h1><p>is for sale!<p>Get a price within a day.
          parked     | <title>tern.example</title><p>tern.example expired on 3 May and is pending deletion.
          parked     | <h1>Your domain has expired.</h1><p>Renew it at your registrar.
          parked     | <header><p>This domain may be for sale.</header><main><ul><li>Ferry tickets<li>Hotels</ul></main>
          signed in  | <h1>Harbour Portal</h1><p>Please enter your credentials.<p>PIN <input type=password>
          signed in  | <h1>Sign in</h1><p>Choose how to sign in.</p><a href=/s>Continue with SSO</a>
          bots       | <h1>Hold tight</h1><p>We ask each visitor for a little proof of work.
          cookies    | <h1>Error</h1><p>Your browser has cookies disabled.
          frames     | <frameset><frame src=a.html><frame src=b.html></frameset>
          frames     | <iframe srcdoc="<p>Open."></iframe>
          no text    | <html><body></body></html>
          """)
  void aStandInIsUnavailable(String cause, String page) {
    assertFails(CONTENT_UNAVAILABLE, cause, () -> html(page));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<title>404 Not Found</title><h1>404 Not Found</h1>" + STORY + STORY,
        "<title>Why pages say 404 Not Found</title><p>The server has no such file.",
        "<title>Mining</title><p>Bitcoin uses proof of work to order its blocks.",
        "<title>The old mill is for sale</title><p>The mill is for sale at a fair price.",
        "<title>Domains</title><p>A parked domain shows adverts. A domain that has expired is sold.",
        "<h1>Hours</h1><p>We close at 5.</p><form>Password <input type=password></form>",
        "<title>How to sign in</title><p>Use your card's number.</p><form><input name=q></form>",
        "<h1>Parked domain</h1><p>It shows a line such as “This domain is for sale” and adverts.",
        "<h1>Tern.com is for sale again</h1><p>Tern.com is up for sale, its owner said on Monday.",
        "<h1>Account suspended</h1><p>An account is suspended after three missed payments.",
        "<h1>tern.example</h1><p>This domain was registered on 4 May 1998.",
        "<h1>Kelp farm</h1><p>This website is not for sale.",
        "<h1>Vignoble</h1><p>Le domaine a 12 hectares et ses vins sont en vente.",
        "<h1>Mining</h1><p>Solving a proof-of-work puzzle takes about ten minutes.",
        "<h1>May</h1><p>This site now uses proof of work, which cut our traffic by 90%.",
        "<title>login - Acme</title><nav><form><input name=s1></form></nav><p>Stores a token.",
        "<h1>Login</h1>" + STORY + "<form><input type=password></form>",
        "<form>PIN <input type=password>" + STORY + "</form>",
        "<form>PIN <input type=password><table><tr><th>Route<th>Fare<tr><td>Holm<td>$12</table></form>",
        "<h1>Fees</h1><p>Members pay $40 a year.</p><form>PIN <input type=password></form>",
        "<title>Peugeot 404</title><p>It was made from 1960.",
        "<title>CAPTCHA</title><p>A CAPTCHA tells humans from bots.",
        "<h1>Walls</h1><p>Sites ask you to verify you are human.</p>" + STORY + STORY,
        "<p>We close at 5.</p><noscript>Please enable JavaScript.</noscript><script></script>",
        "<p>Please enable JavaScript to see the map.</p><p>We close at 5.</p>",
        "<p>We close at 5.</p><div id=app></div><script></script>",
        "<p>We close at 5.</p><div><p>We use cookies to count visits.</p><button>Accept</button></div>",
        "<title>Cookie policy</title><p>We use cookies to count visits.</p><button>Accept</button>",
        "<h1>Oat cookies</h1><p>We use butter in these cookies.</p><p>Bake them for ten minutes.",
        "<p>Please wait while the pump primes.</p><p>Then open the valve by a quarter turn.",
        "<h1>Index of /files</h1><a href=a.txt>a.txt</a><br><a href=b.txt>b.txt</a>",
        "<p>We close at 5.</p><iframe src=/map width=600 height=400></iframe>",
        "<h1>Contact</h1><p>Call 0113 496 0000.</p><form><div class=g-recaptcha></div></form>"
      })
  void aShortPageOrASignalAloneIsStillRead(String page) {
    assertThat(html(page).wordCount()).isPositive();
  }

  @Test
  void aShortArticleInABoxNamedLikeFurnitureIsNeitherAWallNorAFrame() {
    String story = "<aside><p>" + "The foundry poured its first casing in spring. ".repeat(5);
    String links = "</aside><nav>" + STORY + STORY + "</nav>";
    for (String start :
        new String[] {
          "<p>We use cookies to count visits.</p><button>Accept</button>",
          "<iframe src=/player></iframe>"
        }) {
      assertThat(texts(html(start + story + links))).anyMatch(text -> text.contains("casing"));
    }
  }

  @Test
  void aDomainsSalesPageMayBeLong() {
    String offer = "<title>Tern.com is for sale</title><p>This domain is for sale at $4,395.";
    assertFails(CONTENT_UNAVAILABLE, "parked", () -> html(offer + STORY.repeat(6)));
  }

  @Test
  void aMissingPageThatSuggestsOthersIsStillMissing() {
    String page =
        "<title>Page not found</title><p>We could not find that page.</p>" + STORY + STORY;
    assertFails(CONTENT_UNAVAILABLE, "not exist", () -> html(page));
  }

  @Test
  void aShellsFallbackForReadersWithoutScriptsIsRead() {
    String page =
        "<body><div id=app></div><script></script><noscript>" + STORY + STORY + "</noscript>";
    assertThat(texts(html(page))).hasSize(8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"0;url=/next?a=1", "5; URL='/next?a=1'", "0, /next?a=1", "0.5;url = /next?a=1 "})
  void aNearEmptyPageIsFollowed(String content) {
    assertThat(refreshing(content, "<p>Redirecting…"))
        .isEqualTo(new Extraction.Refresh("/next?a=1"));
  }

  @Test
  void aRefreshIsIgnoredOnAFullPageOrAfterALongWaitOrWithNoTarget() {
    assertThat(refreshing("0;url=/next", STORY)).isInstanceOf(Extraction.Read.class);
    assertThat(refreshing("900;url=/logout", "<p>Open.")).isInstanceOf(Extraction.Read.class);
    assertThat(refreshing("10", "<p>Open.")).isInstanceOf(Extraction.Read.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<nav><a href=/>Home</a></nav><h1>Report</h1><iframe src=r.pdf></iframe>",
        "<p>Read it below.</p><embed type=application/pdf src=r.pdf>",
        "<iframe src=/count width=1 height=1></iframe><iframe src=r.pdf></iframe>",
        "<frameset><frame src=r.pdf></frameset>",
        "<frameset><frame name=contents src=a.html><frame name=main src=r.pdf></frameset>",
        "<frameset><frame name=left src=a.html><frame name=right src=r.pdf></frameset>"
      })
  void aPageThatIsOneFrameLeadsToItsDocument(String page) {
    assertThat(Reading.extract(page.getBytes(UTF_8), "text/html"))
        .isEqualTo(new Extraction.Framed("", "r.pdf"));
  }

  private static Extraction refreshing(String content, String body) {
    String page = "<META HTTP-EQUIV=Refresh content=\"" + content + "\">" + body;
    return Reading.extract(page.getBytes(UTF_8), "text/html");
  }
}
