package org.faanbook.app;

import java.util.ResourceBundle;

/**
 * Which build of Faanbook this is.
 *
 * @param commit the commit that it was built from, or {@code unknown} if it was built without Git
 */
public record Version(String number, String commit) {
  public static Version current() {
    ResourceBundle built = ResourceBundle.getBundle("version");
    return new Version(built.getString("number"), built.getString("commit"));
  }

  @Override
  public String toString() {
    return number + " (" + commit + ")";
  }
}
