package org.faanbook.tournament;

/**
 * The sequence number and hash of the event that finished a tournament. The hash covers the club's
 * whole log up to that event, so any later tampering with the results can be detected.
 */
public record Seal(long event, String hash) {}
