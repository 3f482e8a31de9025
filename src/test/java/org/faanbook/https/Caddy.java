package org.faanbook.https;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Instant;
import java.util.Map;
import javax.net.ssl.SSLContext;
import org.apache.http.ssl.SSLContexts;

/** A real Caddy with the Caddyfile that Faanbook ships, on loopback and with its own issuer. */
final class Caddy implements AutoCloseable {
  /**
   * These keep it off the network and out of the system's trust store. The last is for Java, which
   * names no server that has no dot.
   */
  private static final String TEST_OPTIONS =
      """
      admin off
      local_certs
      skip_install_trust
      default_bind 127.0.0.1
      auto_https disable_redirects
      default_sni localhost
      """;

  private final Path folder;
  private final Process process;

  Caddy(Path folder, int port, int upstream) throws IOException {
    this.folder = folder;
    String shipped = Files.readString(Path.of("hosting/Caddyfile"));
    assertThat(shipped).containsOnlyOnce("admin off\n");
    Path file =
        Files.writeString(
            folder.resolve("Caddyfile"), shipped.replace("admin off\n", TEST_OPTIONS));
    ProcessBuilder builder =
        new ProcessBuilder("caddy", "run", "--config", file.toString())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("caddy.log").toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "XDG_DATA_HOME",
                folder.toString(),
                "XDG_CONFIG_HOME",
                folder.toString(),
                "FAANBOOK_DOMAIN",
                "localhost:" + port,
                "FAANBOOK_UPSTREAM",
                "127.0.0.1:" + upstream));
    process = builder.start();
  }

  static boolean isInstalled() throws InterruptedException {
    try {
      return new ProcessBuilder("caddy", "version").start().waitFor() == 0;
    } catch (IOException missing) {
      return false;
    }
  }

  /** Waits for its certificate, and returns a context that trusts its issuer alone. */
  SSLContext awaitTrust() throws IOException, InterruptedException, GeneralSecurityException {
    awaitLogged("certificate obtained successfully");
    KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
    trusted.load(null, null);
    try (InputStream root =
        Files.newInputStream(folder.resolve("caddy/pki/authorities/local/root.crt"))) {
      trusted.setCertificateEntry(
          "caddy", CertificateFactory.getInstance("X.509").generateCertificate(root));
    }
    return SSLContexts.custom().loadTrustMaterial(trusted, null).build();
  }

  void awaitLogged(String words) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plusSeconds(60);
    while (!log().contains(words) && process.isAlive() && Instant.now().isBefore(deadline)) {
      Thread.sleep(50);
    }
    assertThat(log()).contains(words);
  }

  String log() throws IOException {
    return Files.readString(folder.resolve("caddy.log"));
  }

  @Override
  public void close() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }
}
