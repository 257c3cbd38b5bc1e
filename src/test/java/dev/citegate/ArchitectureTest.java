package dev.citegate;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import dev.citegate.work.JobRunner;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The arrows of docs/architecture.md, checked on the classes that go into the WAR. */
class ArchitectureTest {
  private static final JavaClasses WAR = new ClassFileImporter().importPath("target/classes");

  /** Open to every package. */
  private static final Set<String> COMMON =
      Set.of("config", "error", "hash", "json", "ops", "work");

  /** What else each package may use. The composition root, {@code app}, may use anything. */
  private static final Map<String, List<String>> ARROWS =
      Map.ofEntries(
          Map.entry("gate", List.of("catalog", "payment")),
          Map.entry("api", List.of("gate", "catalog", "payment")),
          Map.entry("mcp", List.of("gate", "catalog", "payment")),
          Map.entry("discovery", List.of("gate", "catalog", "payment")),
          Map.entry("catalog", List.of("payment")),
          Map.entry("payment", List.of("net", "store")),
          Map.entry("evidence", List.of("source", "judge", "extract")),
          Map.entry("source", List.of("fetch", "extract", "store")),
          Map.entry("judge", List.of("extract", "net")),
          Map.entry("fetch", List.of("net")),
          Map.entry("weather", List.of("net")),
          Map.entry("cli", List.of("evidence", "source", "judge", "extract")));

  @Test
  void packagesUseOnlyWhatTheirArrowsAllow() {
    var strays = new TreeMap<String, Set<String>>();
    for (JavaClass user : WAR) {
      user.getDirectDependenciesFromSelf().stream()
          .map(dependency -> part(dependency.getTargetClass()))
          .filter(used -> !used.isEmpty() && !used.equals(part(user)) && !COMMON.contains(used))
          .filter(
              used ->
                  !part(user).equals("app")
                      && !ARROWS.getOrDefault(part(user), List.of()).contains(used))
          .forEach(
              used -> strays.computeIfAbsent(user.getName(), name -> new TreeSet<>()).add(used));
    }
    assertThat(WAR.size()).isGreaterThan(100);
    assertThat(strays).isEmpty();
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.citegate.(**)").should().beFreeOfCycles().check(WAR);
  }

  @Test
  void everyPackageIsNullMarked() {
    classes()
        .should(
            ArchCondition.from(
                describe(
                    "be in a @NullMarked package",
                    type -> type.getPackage().isAnnotatedWith(NullMarked.class))))
        .check(WAR);
  }

  @Test
  void nothingStartsAProcess() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class, Process.class)
        .check(WAR);
    noClasses()
        .should()
        .callMethodWhere(
            describe(
                "Runtime.exec",
                call ->
                    call.getTargetOwner().isEquivalentTo(Runtime.class)
                        && call.getName().equals("exec")))
        .check(WAR);
  }

  @Test
  void onlyTheFetcherTheServiceClientAndTheModelDownloadCanOpenASocket() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..citegate.fetch..", "..citegate.net..")
        .and()
        .haveNameNotMatching(".*[.]ModelFolder([$].*)?")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java[.]net[.](http[.].*|Socket|.*URLConnection)|java[.]nio[.]channels[.].*Socket.*|(org[.]apache[.]hc|jakarta[.]ws[.]rs[.]client)[.].*|org[.]jsoup[.]Connection.*")
        .check(WAR);
  }

  @Test
  void servletsSqlAndHtmlStayInTheirPackages() {
    onlyIn(List.of("jakarta.servlet.."), "app", "gate", "api", "mcp", "discovery");
    onlyIn(List.of("java.sql..", "javax.sql.."), "app", "store", "source");
    onlyIn(List.of("org.jsoup.."), "extract", "discovery", "evidence", "cli");
  }

  @Test
  void aPaidRouteCannotRunAJobExceptThroughCheckout() {
    noClasses()
        .that()
        .haveSimpleName("PaidResource")
        .or()
        .resideInAPackage("..gate..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(JobRunner.class)
        .check(WAR);
  }

  private static void onlyIn(List<String> libraries, String... parts) {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            Arrays.stream(parts).map(part -> "dev.citegate." + part + "..").toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(libraries.toArray(String[]::new))
        .check(WAR);
  }

  private static String part(JavaClass type) {
    String name = type.getBaseComponentType().getPackageName();
    return name.startsWith("dev.citegate.") ? name.split("[.]", -1)[2] : "";
  }
}
