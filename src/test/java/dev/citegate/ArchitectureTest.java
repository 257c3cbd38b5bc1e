package dev.citegate;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchCondition;
import dev.citegate.gate.OperatorJobs;
import dev.citegate.net.ServiceClient;
import dev.citegate.work.Deadline;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URL;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import org.jsoup.Jsoup;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The arrows of docs/architecture.md, checked on the classes that go into the WAR. */
class ArchitectureTest {
  private static final JavaClasses WAR = new ClassFileImporter().importPath("target/classes");

  /** Members that connect or look up a name, or that do so when their argument is an address. */
  private static final String NETWORK =
      String.join(
          "|",
          "java[.]net[.](URL|URLClassLoader|\\w*URLConnection|\\w*Socket|http[.].*)[.].*",
          "java[.]net[.]Inet\\w*Address[.](getByName|getAllByName|get\\w*HostName|isReachable)",
          "java[.]net[.]InetSocketAddress[.]<init>",
          "java[.]nio[.]channels[.]\\w*(Socket|Datagram)Channel[.].*",
          "(javax[.]net[.].*Socket|java[.]rmi[.]|javax[.]naming[.]directory[.]).*",
          "(org[.]apache[.]hc|jakarta[.]ws[.]rs[.]client|org[.]glassfish[.]jersey[.]client)[.].*",
          "org[.]jsoup[.](Connection.*|Jsoup[.](connect|newSession))",
          "javax[.]xml[.]parsers[.](DocumentBuilder|SAXParser)[.]parse",
          "inet[.]ipaddr[.]HostName[.]to(All|Inet)?Address(es)?");

  /** Open to every package. */
  private static final Set<String> COMMON =
      Set.of("config", "document", "error", "hash", "json", "ops", "text", "work");

  /** What else each package may use. The composition root, {@code app}, may use anything. */
  private static final Map<String, List<String>> ARROWS =
      Map.ofEntries(
          Map.entry("gate", List.of("catalog", "payment")),
          Map.entry("api", List.of("gate", "catalog", "payment")),
          Map.entry("mcp", List.of("gate", "catalog", "payment")),
          Map.entry("discovery", List.of("gate", "catalog", "payment")),
          Map.entry("dashboard", List.of("gate", "catalog", "payment", "discovery")),
          Map.entry("catalog", List.of("payment")),
          Map.entry("payment", List.of("net", "store")),
          Map.entry("report", List.of("draft", "source", "judge", "language", "extract")),
          Map.entry("draft", List.of("language", "extract")),
          Map.entry("source", List.of("fetch", "extract", "store")),
          Map.entry("judge", List.of("model", "language")),
          Map.entry("model", List.of("net")),
          Map.entry("fetch", List.of("net")),
          Map.entry("weather", List.of("net")),
          Map.entry(
              "cli",
              List.of(
                  "report", "draft", "source", "fetch", "judge", "extract", "app", "catalog",
                  "mcp")));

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

  /** The commands read files and run jobs unpaid, which no request may. */
  @Test
  void theServiceUsesNothingOfTheCommands() {
    onlyIn(List.of("dev.citegate.cli.."), "cli");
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
    assertThat(users(WAR, ArchitectureTest::canReachTheNetwork))
        .contains("model.onnx.Hub", "net.ServiceClient")
        .filteredOn(name -> !name.startsWith("fetch."))
        .containsExactly("model.onnx.Hub", "net.ServiceClient");
  }

  /** The service client has no guard, so it must stay with code that calls configured addresses. */
  @Test
  void nothingThatSeesACallersUrlHasTheServiceClient() {
    assertThat(users(WAR, access -> access.getTargetOwner().isEquivalentTo(ServiceClient.class)))
        .isNotEmpty()
        .allMatch(name -> name.matches("(app|net|payment|weather|model[.]chat)[.].*"));
  }

  @Test
  void servletsSqlAndHtmlStayInTheirPackages() {
    onlyIn(List.of("jakarta.servlet.."), "app", "gate", "api", "mcp", "discovery", "dashboard");
    onlyIn(List.of("java.sql..", "javax.sql.."), "app", "store", "source");
    onlyIn(
        List.of("org.jsoup.."),
        "extract",
        "source",
        "discovery",
        "dashboard",
        "draft",
        "report",
        "cli");
  }

  @Test
  void aPaidRouteCannotRunAJobExceptThroughCheckout() {
    assertThat(users(WAR, ArchitectureTest::runsAJob))
        .containsExactly(
            "cli.McpCommand", "gate.OperatorJobs", "payment.JobAttempts", "work.JobRunner");
    assertThat(users(WAR, access -> isTo(access, ".*[.]JobAttempts[.]run")))
        .containsExactly("payment.Checkout", "payment.OwedResults");
    assertThat(users(WAR, access -> isTo(access, ".*[.]OwedResults[.](repeat|resend)")))
        .isSubsetOf("payment.Checkout", "payment.OwedResults");
    assertThat(
            WAR.get(OperatorJobs.class).getMethods().stream()
                .filter(
                    method ->
                        method.getAccessesFromSelf().stream().anyMatch(ArchitectureTest::runsAJob)))
        .isNotEmpty()
        .allSatisfy(
            method ->
                assertThat(method.getAccessesFromSelf())
                    .anyMatch(access -> isTo(access, ".*[.]Exchange[.]requireOperator")));
  }

  @Test
  void theRulesSeeEachWayRoundThem() {
    JavaClasses ways = new ClassFileImporter().importClasses(WaysRound.class);

    assertThat(methods(ways, ArchitectureTest::canReachTheNetwork))
        .containsExactly("byJsoup", "byLookup", "byReference", "byStream", "byXmlParser");
    assertThat(methods(ways, ArchitectureTest::runsAJob)).containsExactly("unpaid", "unwrapped");
  }

  /** Only read, never run. */
  interface WaysRound {
    static Object byStream(URL url) throws IOException {
      return url.openStream();
    }

    static Callable<Object> byReference(URL url) {
      return url::getContent;
    }

    static Object byJsoup(URL url) throws IOException {
      return Jsoup.parse(url, 0);
    }

    static Object byLookup(String name) throws IOException {
      return InetAddress.getByName(name);
    }

    static Object byXmlParser(DocumentBuilder parser, String uri) throws Exception {
      return parser.parse(uri);
    }

    static Object unpaid(JobRunner runner, Job job) {
      return runner.run(job);
    }

    static Object unwrapped(Job job, Deadline deadline) {
      return job.work().apply(deadline);
    }
  }

  /** Any use of a URL object counts, since libraries open those that they are given. */
  private static boolean canReachTheNetwork(JavaAccess<?> access) {
    return isTo(access, NETWORK)
        || (access.getTarget() instanceof CodeUnitAccessTarget called
            && called.getRawParameterTypes().stream().anyMatch(t -> t.isEquivalentTo(URL.class)));
  }

  private static boolean runsAJob(JavaAccess<?> access) {
    return isTo(access, "dev[.]citegate[.]work[.](JobRunner[.]run|Job[.]work)")
        && !access.getOriginOwner().isEquivalentTo(Job.class);
  }

  private static boolean isTo(JavaAccess<?> access, String member) {
    return (access.getTargetOwner().getName() + "." + access.getName()).matches(member);
  }

  /** The top-level classes that make such a call, method reference or use of a field. */
  private static Set<String> users(JavaClasses classes, Predicate<JavaAccess<?>> wanted) {
    return accesses(classes, wanted)
        .map(access -> access.getOriginOwner().getName().replaceAll("^dev[.]citegate[.]|[$].*", ""))
        .collect(toCollection(TreeSet::new));
  }

  private static Set<String> methods(JavaClasses classes, Predicate<JavaAccess<?>> wanted) {
    return accesses(classes, wanted)
        .map(access -> access.getOrigin().getName())
        .collect(toCollection(TreeSet::new));
  }

  private static Stream<JavaAccess<?>> accesses(
      JavaClasses classes, Predicate<JavaAccess<?>> wanted) {
    return classes.stream().flatMap(type -> type.getAccessesFromSelf().stream()).filter(wanted);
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
