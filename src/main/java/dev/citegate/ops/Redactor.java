package dev.citegate.ops;

import dev.citegate.config.Secret;
import dev.citegate.config.Settings;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The last defence for log text. Our own messages leave secrets out; libraries' may not. */
public final class Redactor {
  private static final String MASK = "[redacted]";

  /** Shorter values, such as a password that is also the user's name, would mask ordinary words. */
  private static final int SHORTEST_SECRET = 6;

  private static final Pattern SENSITIVE =
      Pattern.compile(
          String.join(
              "|",
              "(?<=://)[^\\s/]*(?=@)", // userinfo
              "(?<=\\S\\?)\\S+", // a query string
              "(?<=Bearer )\\S+",
              "(0x)?[0-9a-fA-F]{128,}", // a signature; a transaction hash is half as long
              "eyJ[\\w+/=.-]{20,}")); // base64 of JSON: a payment header or a token

  private final List<String> secrets = new ArrayList<>();

  Redactor() {}

  public Redactor(Settings settings) {
    add(settings.access().operatorSecret());
    add(settings.access().edgeSecret());
    if (settings.payments().cdpKey() != null) {
      add(settings.payments().cdpKey().secret());
    }
    if (settings.evidence().chat() != null) {
      add(settings.evidence().chat().key());
    }
    if (settings.database() instanceof Settings.Database.Direct database) {
      add(database.password());
    }
    // Hosted nodes put the API key in the path.
    URI rpc = settings.payments().rpcUrl();
    add(new Secret(rpc.getRawPath()));
    secrets.sort(Comparator.comparingInt(String::length).reversed());
  }

  public String clean(String text) {
    String cleaned = text;
    for (String secret : secrets) {
      cleaned = cleaned.replace(secret, MASK);
    }
    return SENSITIVE.matcher(cleaned).replaceAll(MASK);
  }

  private void add(@Nullable Secret secret) {
    if (secret != null && secret.value().length() >= SHORTEST_SECRET) {
      secrets.add(secret.value());
    }
  }
}
