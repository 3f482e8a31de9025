package org.faanbook.play.web;

import java.util.List;
import java.util.UUID;
import org.faanbook.play.SidePayments;
import org.faanbook.text.Message;

/** One of a club's side payment buttons, with who pays whom in words. */
public record SideButtonModel(UUID id, String name, Message effect) {
  public static List<SideButtonModel> allOf(UUID club) {
    return SidePayments.buttonsOf(club).stream()
        .map(
            button ->
                new SideButtonModel(
                    button.id(),
                    button.name(),
                    Message.of("side-effect." + button.kind().id(), button.points().toString())))
        .toList();
  }
}
