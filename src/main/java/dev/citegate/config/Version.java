package dev.citegate.config;

import java.util.ResourceBundle;

/** The version of this build. */
public final class Version {
  public static final String CURRENT = ResourceBundle.getBundle("citegate").getString("version");

  /** Differs between two builds of one version. */
  public static final String BUILD =
      CURRENT + " " + ResourceBundle.getBundle("citegate").getString("built");

  private Version() {}
}
