package dev.citegate.cli.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.bench.verdicts.Result;
import dev.citegate.cli.Workspace;
import dev.citegate.fetch.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiskCacheTest extends Workspace {
  private static final String DRAFT =
      FALSE
          + " He said “the hull is rotten and needs much work” URL/tern.\n\nSee [the list](URL/gone).";

  @Test
  void aSecondRunGivesTheSameReportsAndAsksOnlyForWhatFailed() throws IOException {
    Result first = checkDraft(DRAFT, "--json", "--html", "1.html");
    Result second = checkDraft(DRAFT, "--json", "--html", "2.html");

    assertThat(second.out()).isEqualTo(first.out());
    assertThat(first.err()).doesNotContain("from the cache");
    assertThat(second.err()).contains("Pages came from the cache");
    assertThat(folder.resolve("2.html")).hasSameTextualContentAs(folder.resolve("1.html"));
    assertThat(site.count("/tern")).isOne();
    assertThat(site.count("/gone")).isEqualTo(2);
    assertThat(Files.getPosixFilePermissions(cache()))
        .allMatch(each -> each.name().startsWith("OWNER"));
  }

  @Test
  void anEditJudgesOnlyWhatChangedAndReadsAsAFreshRunDoes() {
    checkDraft(DRAFT);
    int before = cache().toFile().list().length;

    Result edited = checkDraft("# Tern\n\nThe Tern sank URL/tern.\n\n" + DRAFT);

    assertThat(cache().toFile().list()).as("a finding and a report more").hasSize(before + 2);
    assertThat(edited.out()).isEqualTo(check("--no-cache", "draft.md").out());
  }

  @Test
  void aChangedSubjectChangesTheFindingOfItsPronoun() {
    String next = "It was built in 1998 URL/tern.";
    assertThat(checkDraft("The Tern is a ferry.\n\n" + next, "--strict").status()).isZero();
    assertThat(checkDraft("The Gull is a ferry.\n\n" + next, "--strict").status()).isOne();
  }

  @Test
  void aPageThatMayNotBeKeptIsJudgedAnewWhenItChanges() {
    site.on("/tern", Site.text(TERN, "Content-Type: text/html", "Cache-Control: no-store"));
    assertThat(checkDraft(TRUE).status()).isZero();
    page("/tern", TERN.replace("1998", "1997"));
    assertThat(checkDraft(TRUE).status()).isOne();
  }

  @Test
  void aLinkThatComesBackPasses() {
    assertThat(checkDraft("See [the list](URL/gone).").status()).isOne();
    page("/gone", TERN);
    assertThat(checkDraft("See [the list](URL/gone).").status()).isZero();
  }

  @Test
  void withoutTheCacheNothingIsKeptOrUsedAndEachPageIsStillFetchedOnce() {
    save("other.md", TRUE);
    checkDraft(TRUE, "--no-cache", "other.md");
    assertThat(cache()).doesNotExist();
    assertThat(site.count("/tern")).isOne();

    checkDraft(TRUE);
    page("/tern", TERN.replace("1998", "1997"));
    assertThat(checkDraft(TRUE, "--no-cache").status()).isOne();
  }

  @Test
  void aDamagedOrUnwritableCacheCostsOnlyTime() throws IOException {
    String expected = checkDraft(DRAFT).out();
    for (String name : cache().toFile().list()) {
      Files.writeString(cache().resolve(name), "{\"report\":");
    }
    assertThat(checkDraft(DRAFT).out()).isEqualTo(expected);

    Result unwritable = checkDraft(DRAFT, "--cache-dir", "draft.md/cache");
    assertThat(unwritable.out()).isEqualTo(expected);
    assertThat(unwritable.err()).containsOnlyOnce("Cannot keep a cache");
  }

  @Test
  void trimmingDropsTheLeastUsedAndNothingOfTheUsers() {
    Path users = save("notes.md", "Mine");
    var cache = new DiskCache(folder, fault -> {});
    cache.put(DiskCache.key("old"), "1234");
    Stream.of(folder.toFile().listFiles())
        .forEach(file -> file.setLastModified(System.currentTimeMillis() - 60_000));
    cache.put(DiskCache.key("new"), "1234");

    cache.trim(10);

    assertThat(cache.find(DiskCache.key("old"), String.class)).isEmpty();
    assertThat(cache.find(DiskCache.key("new"), String.class)).contains("1234");
    assertThat(users).exists();
  }

  private Path cache() {
    return outside.resolve("cache/citegate/checks");
  }
}
