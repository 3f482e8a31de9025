package org.faanbook.api;

/** The body of a request that undoes something and must say why. */
public record Reason(String reason) {}
