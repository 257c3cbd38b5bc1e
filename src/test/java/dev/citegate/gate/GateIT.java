package dev.citegate.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.Route;
import dev.citegate.catalog.Routes;
import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.RawRequest;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** The filters, on a server with no edge secret and no rate limit. */
@OnPayara
class GateIT {
  private static final String PAYMENTS = "/internal/v1/payments";

  private final Server server = Server.shared();

  @Test
  void healthSaysThreeThingsAndNamesNoSoftware() {
    Answer answer = server.get("/health");

    assertThat(answer.json().propertyNames()).containsExactly("status", "service", "version");
    assertThat(answer.json().path("status").asString()).isEqualTo("ok");
    assertThat(answer.header("x-request-id")).matches("req_[0-9a-f]{24}");
    assertThat(answer.headers().map()).doesNotContainKeys("server", "x-powered-by");
    assertThat(server.send("HEAD", "/health", null).status()).isEqualTo(200);
  }

  @Test
  void everyDeclaredRouteHasTheAccessThatItDeclares() {
    for (Route route : Routes.ALL) {
      int status = server.send(route.method(), route.path(), null).status();
      switch (route.access()) {
        case OPERATOR -> assertThat(status).as(route.path()).isEqualTo(401);
        case SIGN_IN -> assertThat(status).as(route.path()).isIn(401, 303);
        case PAID -> assertThat(status).as(route.path()).isEqualTo(402);
        case FREE -> assertThat(status).as(route.path()).isLessThan(500).isNotIn(401, 402, 404);
      }
    }
  }

  @Test
  void aCredentialWorksInEitherHeaderWhateverTheOtherHolds() {
    String secret = server.operatorSecret();

    assertThat(
            server
                .get(PAYMENTS, "x-backend-auth", secret, "Authorization", "Bearer wrong")
                .status())
        .isEqualTo(200);
    assertThat(
            server
                .get(PAYMENTS, "x-backend-auth", "wrong", "Authorization", "bearer  " + secret)
                .status())
        .isEqualTo(200);
  }

  @Test
  void absentMalformedAndWrongCredentialsLookAlike() {
    List<Answer> answers =
        List.of(
            server.get(PAYMENTS),
            server.get("/internal/nothing"),
            server.get(PAYMENTS, "Authorization", server.operatorSecret()),
            server.get(PAYMENTS, "Authorization", "Bearer"),
            server.get(PAYMENTS, "x-backend-auth", server.operatorSecret() + "x"));

    assertThat(answers).extracting(Answer::outcome).containsOnly("401 UNAUTHORIZED");
    assertThat(
            answers.stream()
                .map(answer -> answer.body().replace(answer.header("x-request-id"), ""))
                .distinct())
        .hasSize(1);
  }

  /** As if through a proxy, which keeps these guesses apart from the other tests' calls. */
  @Test
  void aGuesserWaitsWhateverItSendsAndTheOperatorBesideItDoesNot() {
    String secret = server.operatorSecret();
    List<Integer> guesses =
        Parallel.map(
            IntStream.range(0, 40).boxed().toList(),
            n -> server.get(PAYMENTS, "x-backend-auth", "guess" + n, "Forwarded", "x").status());

    assertThat(guesses).containsOnly(401, 429).filteredOn(s -> s == 401).hasSize(10);
    Answer right = server.get(PAYMENTS, "x-backend-auth", secret, "Forwarded", "x");
    assertThat(right.outcome()).isEqualTo("429 RATE_LIMIT");
    assertThat(Integer.parseInt(right.header("Retry-After"))).isBetween(1, 10);
    assertThat(server.post("/v1/evidence", "", "Forwarded", "x").status()).isEqualTo(402);
    assertThat(server.get(PAYMENTS, "x-backend-auth", secret).status()).isEqualTo(200);
  }

  @Test
  void strayTokensShutNobodyOutAndThenRevealNothing() {
    String id = "req_" + "0b".repeat(12);
    Function<String, Answer> offer =
        token ->
            server.post(
                "/v1/evidence",
                "",
                "Authorization",
                "Bearer " + token,
                "x-request-id",
                id,
                "Forwarded",
                "x");
    assertThat(offer.apply(server.operatorSecret()).header("x-request-id")).isEqualTo(id);

    for (int i = 0; i < 12; i++) {
      assertThat(offer.apply("for-another-service").status()).isEqualTo(402);
      assertThat(server.get(PAYMENTS).status()).isEqualTo(401);
    }

    assertThat(offer.apply(server.operatorSecret()).header("x-request-id")).isNotEqualTo(id);
    assertThat(server.asOperator("GET", PAYMENTS, null).status()).isEqualTo(200);
  }

  @Test
  void onlyACredentialedCallerChoosesTheRequestId() {
    String id = "req_" + "0a".repeat(12);

    assertThat(
            server
                .get(PAYMENTS, "x-request-id", id, "x-backend-auth", server.operatorSecret())
                .header("x-request-id"))
        .isEqualTo(id);
    assertThat(
            server
                .get(PAYMENTS, "x-request-id", "mine", "x-backend-auth", server.operatorSecret())
                .header("x-request-id"))
        .startsWith("req_");
    assertThat(server.post("/v1/evidence", "", "x-request-id", id).header("x-request-id"))
        .isNotEqualTo(id);
    assertThat(
            server
                .get("/health", "x-request-id", id, "x-backend-auth", server.operatorSecret())
                .header("x-request-id"))
        .isNotEqualTo(id);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/v1;x=1/evidence",
        "/v1/evidence;x=1",
        "/v1/evidence/",
        "//v1/evidence",
        "/v1//evidence",
        "/v1/./evidence",
        "/health/../v1/evidence",
        "/v1/%65vidence",
        "/V1/evidence",
        "/%69nternal/v1/evidence",
        "/health/../internal/v1/evidence",
        "/;/internal/v1/evidence",
        "/metrics",
        "/openapi",
        "/application.wadl",
        "/_payara/metrics",
        "/WEB-INF/web.xml",
        "/WEB-INF/error",
        "/index.jsp"
      })
  void noOtherSpellingOrUndeclaredPathIsServed(String path) throws IOException {
    for (String method : List.of("GET", "POST")) {
      String reply = raw(method + " " + path + " HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n");

      assertThat(reply)
          .startsWith("HTTP/1.1 404")
          .contains("\"NOT_FOUND\"", "x-request-id")
          .doesNotContainIgnoringCase("payara");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GET /health?a=%zz|{} HTTP/1.1\r\nHost: x\r\n",
        "GET /health HTTP/1.1\r\nHost: x\r\nAccept: ;;;=\r\nCookie: ==;;\r\n",
        "GET /j_security_check HTTP/1.1\r\nHost: x\r\n",
        "TRACE /health HTTP/1.1\r\nHost: x\r\n",
        "GET /health HTTP/1.1\r\nHost: a b{\r\n"
      })
  void aMangledRequestGetsNoStackTraceAndNoServerName(String request) throws IOException {
    assertThat(raw(request))
        .matches("(?s)HTTP/1.1 [24].*")
        .doesNotContain("Exception")
        .doesNotContainIgnoringCase("payara")
        .doesNotContainIgnoringCase("grizzly");
  }

  @Test
  void aWrongMethodIsToldTheRightOne() {
    Answer answer = server.get("/v1/evidence");

    assertThat(answer.outcome()).isEqualTo("405 METHOD_NOT_ALLOWED");
    assertThat(answer.header("Allow")).isEqualTo("POST");
  }

  @Test
  void aBrowserMayPayButNotOperate() {
    Answer preflight =
        server.send(
            "OPTIONS",
            "/v1/evidence",
            null,
            "Origin",
            "https://app.example",
            "Access-Control-Request-Method",
            "POST");

    assertThat(preflight.status()).isEqualTo(204);
    assertThat(preflight.header("Access-Control-Allow-Origin")).isEqualTo("*");
    assertThat(preflight.header("Access-Control-Allow-Headers"))
        .contains(
            "Content-Type", "PAYMENT-SIGNATURE", "X-PAYMENT", "Access-Control-Expose-Headers");
    assertThat(server.post("/v1/evidence", "").header("Access-Control-Expose-Headers"))
        .contains("PAYMENT-REQUIRED", "PAYMENT-RESPONSE", "X-PAYMENT-RESPONSE");
    assertThat(server.asOperator("GET", PAYMENTS, null).header("Access-Control-Allow-Origin"))
        .isNull();
  }

  @Test
  void neitherLogsNorErrorsHoldASecretASignatureUserinfoOrAQueryString() {
    Surroundings world = Surroundings.shared();
    Cheque cheque = new Cheque(world.sandbox().newPayer(Cheque.CENT), server.recipient());
    ObjectNode request = Json.object().put("question", Sandbox.CLAIM);
    request
        .putArray("urls")
        .add(world.site().url() + "/dropped?token=hush")
        .add(world.site().url().replace("//", "//user:hush@") + "/");
    Answer failed;
    try (Repair dropped = world.site().inject(call -> {}, "/dropped")) {
      failed =
          server.post(
              "/v1/evidence?key=hush",
              request.toString(),
              "PAYMENT-SIGNATURE",
              cheque.header(),
              "x-backend-auth",
              server.operatorSecret());
    }
    Answer refused;
    try (Repair echo =
        world
            .facilitator()
            .inject(
                call ->
                    call.reply(
                        400,
                        Json.object()
                            .put("isValid", false)
                            .put("invalidReason", call.body())
                            .toString()),
                cheque.nonce())) {
      refused =
          server.post("/v1/evidence", request.toString(), "PAYMENT-SIGNATURE", cheque.header());
    }

    Await.until(
        "the log has the request's id",
        () -> server.log().contains("\"request_id\":\"" + refused.header("x-request-id")));
    assertThat(failed.outcome()).isEqualTo("502 UPSTREAM_HTTP_FAILURE");
    assertThat(failed.json().findValues("message").toString()).doesNotContain("hush");
    assertThat(failed.body()).doesNotContain("user:");
    assertThat(refused.body()).doesNotContain(cheque.signature());
    assertThat(server.log())
        .doesNotContain(
            "hush",
            server.operatorSecret(),
            cheque.signature().substring(2),
            cheque.header().substring(0, 60));
  }

  private String raw(String head) throws IOException {
    return RawRequest.exchange(server, head);
  }
}
