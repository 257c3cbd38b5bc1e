package dev.citegate.config;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/**
 * The settings in force. An operator may change them while we run; a bad value keeps the last good
 * one.
 */
public final class LiveSettings implements Supplier<Settings> {
  private static final Logger LOG = Logger.getLogger(LiveSettings.class.getName());

  /** These decide who gets in, which chain is used and what was opened at start. */
  static final Set<String> READ_ONCE =
      Set.of(
          "BACKEND_AUTH_SECRET",
          "EDGE_AUTH_SECRET",
          "CDP_API_KEY_ID",
          "CDP_API_KEY_SECRET",
          "X402_NETWORK",
          "X402_FACILITATOR_URL",
          "X402_RPC_URL",
          "DB_URL",
          "DB_USER",
          "DB_PASSWORD",
          "DB_JNDI",
          "DB_POOL_SIZE",
          "APP_ENV",
          "FETCH_SANDBOX_ORIGINS",
          "SANDBOX_LEASE_SECONDS",
          "SANDBOX_BODY_SECONDS",
          "PORT",
          "REASONER",
          "MODEL_DIR",
          "MODEL_HUB_URL",
          "HF_ENDPOINT",
          "CHAT_API_URL",
          "CHAT_MODEL",
          "CHAT_API_KEY",
          "CHAT_MAX_TOKENS",
          "CHAT_MAX_CONCURRENT",
          "CHAT_TIMEOUT_MS",
          "XDG_CACHE_HOME");

  private final Function<String, @Nullable String> source;
  private final File aliases;
  private final long aliasesRead;
  private final Map<String, @Nullable String> accepted = new HashMap<>();
  private volatile List<SettingProblem> problems = List.of();
  private volatile Settings current;

  /** Payara shows us the password aliases as they were at our start, so we watch their file. */
  LiveSettings(Function<String, @Nullable String> source, File aliases) {
    this.source = source;
    this.aliases = aliases;
    this.aliasesRead = aliases.lastModified();
    current =
        Settings.from(
            name -> {
              accepted.put(name, source.apply(name));
              return accepted.get(name);
            });
  }

  /** {@code X402_PRICE_USD} may also be given as the property {@code x402.price.usd}. */
  public static LiveSettings from(Config config) {
    return new LiveSettings(
        name ->
            config
                .getOptionalValue(name.toLowerCase(Locale.ROOT).replace('_', '.'), String.class)
                .or(() -> config.getOptionalValue(name, String.class))
                .orElse(null),
        new File(System.getProperty("com.sun.aas.instanceRoot"), "config/domain-passwords"));
  }

  @Override
  public Settings get() {
    return current;
  }

  /** The changes that the last {@link #refresh} could not put in force. */
  public List<SettingProblem> problems() {
    return problems;
  }

  /**
   * Takes each change on its own, so that one bad value does not hold back the others. Not
   * thread-safe.
   */
  public void refresh() {
    var changes = new TreeMap<String, @Nullable String>();
    accepted.forEach(
        (name, value) -> {
          String wanted = source.apply(name);
          if (!Objects.equals(wanted, value)) {
            changes.put(name, wanted);
          }
        });
    var found = new ArrayList<SettingProblem>();
    for (String name : changes.keySet()) {
      try {
        consider(name, changes.get(name), found);
      } catch (InvalidSettingException e) {
        // Some settings are valid only together, such as a key's id and its secret.
        found.add(
            areValidTogether(changes) ? SettingProblem.awaitsRestart(name) : SettingProblem.of(e));
      }
    }
    if (aliases.lastModified() > aliasesRead) {
      found.add(SettingProblem.awaitsRestart("A password alias"));
    }
    found.stream()
        .filter(problem -> !problems.contains(problem))
        .forEach(problem -> LOG.warning(problem.message()));
    problems = found.stream().distinct().toList();
  }

  private void consider(String name, @Nullable String value, List<SettingProblem> found) {
    Settings changed = with(Collections.singletonMap(name, value));
    if (!READ_ONCE.contains(name)) {
      current = changed;
      accepted.put(name, value);
      LOG.info("The setting " + name + " changed");
    } else if (!changed.equals(current)) {
      found.add(SettingProblem.awaitsRestart(name));
    }
  }

  private boolean areValidTogether(Map<String, @Nullable String> changes) {
    try {
      with(changes);
      return true;
    } catch (InvalidSettingException e) {
      return false;
    }
  }

  private Settings with(Map<String, @Nullable String> changes) {
    return Settings.from(
        name -> changes.containsKey(name) ? changes.get(name) : accepted.get(name));
  }
}
