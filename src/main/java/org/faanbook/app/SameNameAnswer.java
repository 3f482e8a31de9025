package org.faanbook.app;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An answer to the question "is this the same person?", which a same-name refusal asks.
 *
 * @param name the name that was asked about
 * @param same false adds a new player of that name
 * @param player who it is; leave it out for a player whom this same request adds
 */
public record SameNameAnswer(String name, boolean same, @Nullable UUID player) {}
