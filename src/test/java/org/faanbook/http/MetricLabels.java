package org.faanbook.http;

import java.util.List;
import org.faanbook.testing.Route;

/** The label that each route has in the metrics, in the form in which a release freezes it. */
public final class MetricLabels {
  private MetricLabels() {}

  public static List<String> all() {
    return Route.all().stream()
        .map(route -> route + " " + Metrics.labelOf(route.method()))
        .sorted()
        .toList();
  }
}
