package org.faanbook.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.qute.TemplateExtension;
import java.net.URLEncoder;

/** How templates hand a message to a chat. */
@TemplateExtension(namespace = "chat")
final class ChatWords {
  private ChatWords() {}

  /** Puts an address, unless it is empty, on a line of its own below the text. */
  static String message(String text, String url) {
    return (text.strip() + "\n" + url).strip();
  }

  /** Opens WhatsApp with the message, and lets its user choose the chat. */
  static String whatsApp(String message) {
    // WhatsApp would show the plus sign that stands for a space in a form.
    return "https://wa.me/?text=" + URLEncoder.encode(message, UTF_8).replace("+", "%20");
  }
}
