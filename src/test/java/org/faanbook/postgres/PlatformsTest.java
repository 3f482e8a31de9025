package org.faanbook.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class PlatformsTest {
  @Test
  void windowsOnArmRunsTheBuildForX86() {
    Platform arm = new Platform("Windows 11", "aarch64");
    assertThat(arm.artifact()).isEqualTo("windows-amd64");
    assertThat(arm.packedFiles()).containsExactly("postgres-windows-x86_64.txz");
  }

  @Test
  void linuxRunsOnlyItsOwnProcessorsBuild() {
    assertThat(new Platform("Linux", "aarch64").packedFiles())
        .containsExactly("postgres-linux-arm_64.txz");
    assertThat(new Platform("FreeBSD", "amd64").packedFiles()).isEmpty();
  }

  @Test
  void aSilentFailureIsExplainedByItsExitCode() {
    assertThat(new CommandResult(-1073741515, "").failure()).contains("0xC0000135", "Visual C++");
    assertThat(new CommandResult(3, "").failure()).isEqualTo("The exit code was 3.");
  }

  @Test
  void aCodePageSpellsANameThatItHoldsUnlessAByteOfItIsABackslash() {
    Charset big5 = Charset.forName("MS950");
    assertThat(CodePage.spells(big5, "C:\\Users\\陳大文")).isTrue();
    assertThat(CodePage.spells(big5, "C:\\Users\\許志安")).isFalse();
    assertThat(CodePage.spells(Charset.forName("windows-1252"), "C:\\Users\\陳大文")).isFalse();
  }
}
