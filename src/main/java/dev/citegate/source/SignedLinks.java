package dev.citegate.source;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.document.Document;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.hash.Sha256;
import dev.citegate.work.Share;
import java.time.Duration;
import java.util.stream.Stream;

/**
 * Any query string may be a signature that its site has since revoked. So a copy that was reached
 * by way of one goes only to payers for whom the site has given or confirmed that very text. They
 * are remembered in memory alone: a node that does not know a payer asks the site again.
 */
final class SignedLinks {
  private static final int MOST_REMEMBERED = 50_000;

  private final Cache<String, Boolean> granted =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(MOST_REMEMBERED)
          .expireAfterWrite(Duration.ofDays(1))
          .build();

  /** The site has just shown the page for the current job. */
  void grant(WebUrl url, Source.WebPage page) {
    String payer = Share.payerOfCurrentJob();
    if (!payer.isEmpty() && mayBeSigned(page.answer())) {
      granted.put(key(payer, url, page.document()), true);
    }
  }

  /** Outside a job there is no payer, and only the command's one user. */
  boolean mayServe(WebUrl url, Snapshot copy) {
    String payer = Share.payerOfCurrentJob();
    return payer.isEmpty()
        || !mayBeSigned(copy.answer())
        || granted.getIfPresent(key(payer, url, copy.document())) != null;
  }

  private static boolean mayBeSigned(Source.Answer answer) {
    return Stream.concat(answer.redirectChain().stream(), Stream.of(answer.finalUrl()))
        .anyMatch(url -> url.contains("?"));
  }

  private static String key(String payer, WebUrl url, Document document) {
    return Sha256.hex(payer + " " + url.href() + " " + document.contentHashSha256());
  }
}
