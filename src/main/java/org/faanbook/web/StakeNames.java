package org.faanbook.web;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import org.faanbook.ledger.NamedStake;

/** Lets a template list the stakes that have names. */
@TemplateExtension(namespace = "stakes")
final class StakeNames {
  private StakeNames() {}

  static List<NamedStake> named() {
    return List.of(NamedStake.values());
  }
}
