package org.faanbook.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a route's label in the metrics when its method is moved or renamed. Dashboards depend on
 * the labels, so a released one never changes.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface MetricLabel {
  String value();
}
