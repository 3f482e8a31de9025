package org.faanbook.tournament;

import java.util.UUID;

/** A player who withdrew after a round was seated, but before their table had any result. */
public record Absence(UUID player, int round) {}
