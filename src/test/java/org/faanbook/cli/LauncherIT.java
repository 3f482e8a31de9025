package org.faanbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.faanbook.testing.Needs;
import org.faanbook.testing.Scratch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The faanbook script, laid out as in an archive. */
class LauncherIT {
  private Path home;

  @BeforeEach
  void unpack() throws IOException {
    home = Scratch.folder();
    Needs.that(File.separatorChar == '/', "a POSIX shell");
    Files.copy(Path.of("faanbook"), home.resolve("faanbook"));
    Files.createSymbolicLink(home.resolve("app"), Path.of("target/quarkus-app").toAbsolutePath());
  }

  @AfterEach
  void removeHome() throws IOException {
    Files.deleteIfExists(home.resolve("app"));
    Scratch.delete(home);
  }

  @Test
  void theUsersCollectorReplacesOurs() throws Exception {
    assertThat(run(0, Map.of("JAVA_OPTS", "-Xlog:gc"))).contains("Using Serial");
    assertThat(run(0, Map.of("JAVA_OPTS", "-Xlog:gc -XX:+UseG1GC"))).contains("Using G1");
  }

  @Test
  void aJavaThatIsOnlyAStubOrTooOldIsNamedAsTheCause() throws Exception {
    Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
    for (String answer :
        new String[] {"Unable to locate a Java Runtime.", "java full version \"1.8.0_402\""}) {
      Files.writeString(java, "#!/bin/sh\necho '" + answer + "' >&2\n");
      java.toFile().setExecutable(true);
      assertThat(run(1, Map.of("JAVA_HOME", home.toString()))).contains("version 17 or later");
    }
  }

  @Test
  void windowsGetsTheSameFlags() throws IOException {
    assertThat(Files.readString(Path.of("faanbook.cmd")))
        .contains("\"flags=" + Packaged.scriptFlags() + "\"");
  }

  private String run(int exit, Map<String, String> settings) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder("sh", home.resolve("faanbook").toString(), "--version");
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().putAll(settings);
    Process script = builder.redirectErrorStream(true).start();
    String output = new String(script.getInputStream().readAllBytes(), UTF_8);
    assertThat(script.waitFor()).as(output).isEqualTo(exit);
    return output;
  }
}
