package org.faanbook.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaGuideTest {
  private static final Path GUIDE = Path.of("docs/java.md");

  @Test
  void theExampleRunsWithNoLibraryAndPrintsWhatTheGuideSays(@TempDir Path folder) throws Exception {
    Path source = Files.writeString(folder.resolve("Example.java"), codeBlock("java"));
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                JavaApi.compiledClasses().toString(),
                source.toString())
            .redirectError(folder.resolve("errors").toFile())
            .start();
    String printed = new String(java.getInputStream().readAllBytes(), UTF_8);

    assertThat(java.waitFor()).as(Files.readString(folder.resolve("errors"))).isZero();
    assertThat(printed).isEqualToNormalizingNewlines(codeBlock("text"));
  }

  @Test
  void theGuideListsThePackagesThatAreHeld() throws IOException {
    Matcher rows = Pattern.compile("(?m)^\\| `(\\w+)` \\|").matcher(Files.readString(GUIDE));
    assertThat(rows.results().map(row -> row.group(1))).isEqualTo(JavaApi.PACKAGES);
  }

  private static String codeBlock(String language) throws IOException {
    Matcher block =
        Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(Files.readString(GUIDE));
    assertThat(block.find()).as("a block of " + language).isTrue();
    return block.group(1);
  }
}
