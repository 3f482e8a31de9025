package org.faanbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.faanbook.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineIT {
  @TempDir(factory = Scratch.class)
  private Path home;

  @Test
  void theVersionIsThePomsAndNamesACommit() throws Exception {
    String version =
        Files.readString(Path.of("pom.xml")).replaceFirst("(?s).*?<version>(.*?)<.*", "$1");
    String commit = Files.exists(Path.of(".git")) ? "[0-9a-f]{7,}" : "\\w+";
    assertThat(run(0, "C", "--version"))
        .matches("Faanbook " + version + " \\(" + commit + "\\)\\R");
  }

  @Test
  void helpIsInTheUsersLanguage() throws Exception {
    assertThat(run(0, "C", "help")).contains("Usage: faanbook", "reset-password NAME", "--demo");
    assertThat(run(0, "zh_HK.UTF-8", "-h")).contains("用法：", "重設密碼", "FAANBOOK_DATA_DIR");
  }

  @Test
  void anOptionOfServingIsRefusedOnAnotherCommand() throws Exception {
    assertThat(run(2, "C", "--demo", "backup")).contains("Not understood: --demo backup");
  }

  @Test
  void aNameThatBeginsWithAnAtSignIsAName() throws Exception {
    Files.writeString(home.resolve("club"), "--help");
    assertThat(run(1, "C", "verify", "@club")).contains("There is no file @club");
  }

  private String run(int exit, String locale, String... arguments) throws Exception {
    try (Packaged command = new Packaged(home, Map.of("LC_ALL", locale), arguments)) {
      assertThat(command.awaitExit()).as(command.output()).isEqualTo(exit);
      return command.output();
    }
  }
}
