package org.faanbook.web;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a page that looks the same to everyone with the same rights in its club, so that one
 * rendering can be sent to them all. It must show nothing about the viewer, and must read its query
 * only through its parameters.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Shared {}
