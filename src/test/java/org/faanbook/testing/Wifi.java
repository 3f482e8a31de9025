package org.faanbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** The network between one browser and the service under test, which a test can take away. */
public final class Wifi implements AutoCloseable {
  private static final String LOGIN_PAGE =
      "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n<h1>Free wifi</h1>";

  private final ServerSocket door;
  private final AtomicInteger loginPages = new AtomicInteger();
  private final int servicePort;
  private final Set<Socket> open = ConcurrentHashMap.newKeySet();
  private volatile boolean up = true;
  private volatile boolean losesNextWrite;
  private volatile boolean demandsLogin;

  Wifi(int servicePort) {
    this.servicePort = servicePort;
    try {
      door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    } catch (IOException taken) {
      throw new UncheckedIOException(taken);
    }
    inBackground(this::accept);
  }

  int port() {
    return door.getLocalPort();
  }

  public void drop() {
    up = false;
    open.forEach(Wifi::shut);
  }

  public void restore() {
    up = true;
    demandsLogin = false;
  }

  /** The next write reaches the service, and the network drops before its answer is back. */
  public void dropAfterNextWrite() {
    losesNextWrite = true;
  }

  @Override
  public void close() {
    shut(door);
    drop();
  }

  private Void accept() throws IOException {
    while (true) {
      Socket phone = door.accept();
      if (!up) {
        phone.close();
        continue;
      }
      if (demandsLogin) {
        inBackground(() -> showLoginPage(phone));
        continue;
      }
      Socket service = new Socket(InetAddress.getLoopbackAddress(), servicePort);
      AtomicBoolean doomed = new AtomicBoolean();
      carry(
          phone,
          service,
          sent ->
              doomed.compareAndSet(false, losesNextWrite && sent.startsWith("POST /api/v1/games")));
      carry(
          service,
          phone,
          answer -> {
            if (doomed.get()) {
              losesNextWrite = false;
              drop();
            }
          });
    }
  }

  private void carry(Socket from, Socket to, Consumer<String> watch) {
    open.add(from);
    inBackground(
        () -> {
          try (from;
              to) {
            to.setTcpNoDelay(true);
            byte[] packet = new byte[16 * 1024];
            for (int size = from.getInputStream().read(packet);
                size > 0 && up;
                size = from.getInputStream().read(packet)) {
              watch.accept(new String(packet, 0, size, UTF_8));
              to.getOutputStream().write(packet, 0, size);
            }
            return open.remove(from);
          }
        });
  }

  /** Each task ends when its socket is closed under it, which is no failure. */
  private static void inBackground(Callable<?> task) {
    Thread thread = new Thread(new java.util.concurrent.FutureTask<>(task));
    thread.setDaemon(true);
    thread.start();
  }

  private static void shut(java.io.Closeable socket) {
    try {
      socket.close();
    } catch (IOException stuck) {
      throw new UncheckedIOException(stuck);
    }
  }

  /** Answers every request with a login page of the network's own, until it is restored. */
  public void demandLogin() {
    loginPages.set(0);
    demandsLogin = true;
    open.forEach(Wifi::shut);
  }

  public int loginPagesShown() {
    return loginPages.get();
  }

  private Void showLoginPage(Socket phone) throws IOException {
    try (phone) {
      if (phone.getInputStream().read(new byte[16 * 1024]) > 0) {
        phone.getOutputStream().write(LOGIN_PAGE.getBytes(UTF_8));
        loginPages.incrementAndGet();
      }
      return null;
    }
  }
}
