package org.faanbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Connections that send the start of a request, and then neither send nor read. */
public final class Stalled implements AutoCloseable {
  private final List<Socket> sockets = new ArrayList<>();

  /** Each sends only the first bytes of a body. */
  public static Stalled posting(int port, String path, int count) throws IOException {
    return new Stalled(
        port,
        "POST " + path,
        "Content-Type: application/json\r\nContent-Length: 900\r\n\r\n{\"type\": ",
        count);
  }

  /** Each asks for a file, and leaves it unread. */
  public static Stalled downloading(int port, String path, int count) throws IOException {
    return new Stalled(port, "GET " + path, "\r\n", count);
  }

  private Stalled(int port, String start, String rest, int count) throws IOException {
    String request =
        start
            + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
            + Api.TOKEN
            + "\r\n"
            + rest;
    while (sockets.size() < count) {
      Socket socket = new Socket();
      sockets.add(socket);
      socket.setReceiveBufferSize(1_024);
      socket.setSoTimeout(120_000);
      socket.connect(new InetSocketAddress("127.0.0.1", port));
      socket.getOutputStream().write(request.getBytes(UTF_8));
    }
  }

  /** Reads only the first byte of each answer. */
  public void awaitAnswers() throws IOException {
    for (Socket socket : sockets) {
      assertThat(socket.getInputStream().read()).isEqualTo('H');
    }
  }

  /** Returns all that the first connection is sent until the service closes it. */
  public String firstAnswer() throws IOException {
    return new String(sockets.get(0).getInputStream().readAllBytes(), UTF_8);
  }

  @Override
  public void close() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }
}
