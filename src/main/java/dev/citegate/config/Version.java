package dev.citegate.config;

import java.util.ResourceBundle;

/** The version of this build. */
public final class Version {
  public static final String CURRENT = ResourceBundle.getBundle("citegate").getString("version");

  private Version() {}
}
