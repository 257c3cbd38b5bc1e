package dev.citegate.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.ops.Metrics;
import dev.citegate.work.Permits;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.GenericServlet;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** With no server, since no request can make a real one run out of stack or memory at will. */
class OffThreadServletTest {
  private final AtomicInteger status = new AtomicInteger(200);
  private final StringBuilder body = new StringBuilder();
  private final CompletableFuture<Integer> sent = new CompletableFuture<>();

  @AfterEach
  void forgetTheRequest() {
    Exchange.leave();
  }

  @Test
  void anErrorOfTheJvmIsA500AndNotAnEmpty200() throws Exception {
    var broken =
        new GenericServlet() {
          @Override
          public void service(ServletRequest request, ServletResponse response) {
            throw new StackOverflowError();
          }
        };
    HttpServletRequest request = request();
    HttpServletResponse response = response();
    Exchange.begin(request, response, new Metrics());

    new OffThreadServlet(broken, new Permits(() -> 1), new BodyBudget(), Duration.ZERO)
        .service(request, response);

    assertThat(sent).succeedsWithin(Duration.ofSeconds(20)).isEqualTo(500);
    assertThat(body).contains("INTERNAL_ERROR");
  }

  private HttpServletRequest request() {
    var exchange = new AtomicReference<Object>();
    AsyncContext async =
        standIn(AsyncContext.class, Map.of("complete", unused -> sent.complete(status.get())));
    return standIn(
        HttpServletRequest.class,
        Map.of(
            "getRequestURI", unused -> "/internal/v1/payments",
            "setAttribute", arguments -> exchange.getAndSet(arguments[1]),
            "getAttribute", unused -> exchange.get(),
            "startAsync", unused -> async));
  }

  private HttpServletResponse response() {
    var out =
        new ServletOutputStream() {
          @Override
          public void write(int ascii) {
            body.append((char) ascii);
          }

          @Override
          public boolean isReady() {
            return true;
          }

          @Override
          public void setWriteListener(WriteListener unused) {}
        };
    return standIn(
        HttpServletResponse.class,
        Map.of(
            "setStatus", arguments -> status.getAndSet((Integer) arguments[0]),
            "getStatus", unused -> status.get(),
            "isCommitted", unused -> false,
            "getOutputStream", unused -> out));
  }

  /** Any method that is not named does nothing. */
  private static <T> T standIn(Class<T> type, Map<String, Function<Object[], Object>> methods) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                methods.getOrDefault(method.getName(), unused -> null).apply(arguments)));
  }
}
