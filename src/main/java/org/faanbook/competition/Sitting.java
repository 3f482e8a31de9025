package org.faanbook.competition;

import java.util.UUID;

/**
 * What one player did in one game.
 *
 * @param chair the chair, from 0 to 3, where they sit or last sat
 */
public record Sitting(UUID player, int chair, Form form) {}
