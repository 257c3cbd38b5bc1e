package dev.citegate.config;

/** Names a setting and what it allows. It never repeats the value, which may be a secret. */
public final class InvalidSettingException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public InvalidSettingException(String setting, String rule) {
    super("Bad setting: " + setting + " " + rule + ".", null, false, false);
  }
}
