package org.faanbook.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCheckTest {
  private static final Path RELEASED =
      Path.of("src/test/resources/releases/0.1.0/installation.backup");

  @TempDir Path folder;

  @Test
  void theReleasedBackupHoldsWhateverTheOrderOfItsEvents() throws IOException {
    BackupCheck check = BackupCheck.of(RELEASED);

    assertThat(check.firstBreak()).isEmpty();
    assertThat(check.clubs()).singleElement().matches(club -> club.events() > 50);
    assertThat(BackupCheck.of(edited(Collections::reverse, true)).clubs()).isEqualTo(check.clubs());
  }

  @Test
  void aCutOrChangedFileIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(RELEASED);
    Path cut = Files.write(folder.resolve("cut.zip"), Arrays.copyOf(whole, whole.length - 30));

    for (Path file : List.of(cut, edited(events -> events.remove(3), false))) {
      assertThatThrownBy(() -> BackupCheck.of(file)).hasMessageContaining("cut off or damaged");
    }
  }

  @Test
  void aBrokenLogIsNamedEvenUnderANewChecksum() throws IOException {
    assertThat(firstBreak(events -> events.remove(0))).contains("Event 1 is missing");
    assertThat(firstBreak(events -> events.remove(events.size() - 1))).contains("is missing");
    assertThat(firstBreak(events -> events.set(0, events.get(0).replace("HKD", "USD"))))
        .contains("Event 1 has been altered");
  }

  private String firstBreak(Consumer<List<String>> edit) throws IOException {
    return BackupCheck.of(edited(edit, true)).firstBreak().orElseThrow().inEnglish();
  }

  private Path edited(Consumer<List<String>> edit, boolean newChecksum) throws IOException {
    Path file = Files.copy(RELEASED, folder.resolve(UUID.randomUUID() + ".zip"));
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      String before = Files.readString(zip.getPath("event.tsv"));
      List<String> events = new ArrayList<>(before.lines().toList());
      edit.accept(events);
      String after = String.join("\n", events) + "\n";
      Files.writeString(zip.getPath("event.tsv"), after);
      if (newChecksum) {
        Path manifest = zip.getPath("faanbook-backup.json");
        Files.writeString(
            manifest,
            Files.readString(manifest)
                .replace(DigestUtils.sha256Hex(before), DigestUtils.sha256Hex(after)));
      }
    }
    return file;
  }
}
