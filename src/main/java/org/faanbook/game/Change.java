package org.faanbook.game;

import org.faanbook.text.Coded;

/** What a correction does to its hand. */
public enum Change implements Coded {
  REPLACED,
  VOIDED,
  INSERTED,
  RESEATED,
  REPRICED,
  RESTORED
}
