package org.faanbook.club;

/**
 * Something that happened in a club, as stored in its append-only log. Names and reasons are kept
 * beside the log, so that a person can be erased without changing it. A component whose name ends
 * in {@code Text} is the id of such a text.
 *
 * <p>An event's components are its stored shape. Changing one needs a new version in {@code
 * EventType}.
 */
public interface Event {}
