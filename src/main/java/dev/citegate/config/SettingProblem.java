package dev.citegate.config;

/**
 * A change to a setting that is not in force.
 *
 * @param invalid false if it only awaits a restart
 * @param message names the setting, and never its value
 */
public record SettingProblem(boolean invalid, String message) {
  public static SettingProblem of(InvalidSettingException fault) {
    return new SettingProblem(/* invalid= */ true, String.valueOf(fault.getMessage()));
  }

  static SettingProblem awaitsRestart(String name) {
    return new SettingProblem(
        /* invalid= */ false, name + " was changed, and takes effect at the next start.");
  }
}
