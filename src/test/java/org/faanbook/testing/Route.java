package org.faanbook.testing;

import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;

/** A route that the service has, found from its annotations. */
public record Route(String verb, String path, Method method) {
  private static final List<Route> ALL =
      ProductClasses.all().stream()
          .flatMap(type -> Stream.of(type.getDeclaredMethods()))
          .flatMap(Route::servedBy)
          .toList();

  public static List<Route> all() {
    return ALL;
  }

  private static Stream<Route> servedBy(Method method) {
    return Stream.of(method.getAnnotations())
        .map(Annotation::annotationType)
        .filter(verb -> verb.isAnnotationPresent(HttpMethod.class))
        .map(verb -> new Route(verb.getSimpleName(), pathOf(method), method));
  }

  private static String pathOf(Method method) {
    Path own = method.getAnnotation(Path.class);
    String base = method.getDeclaringClass().getAnnotation(Path.class).value();
    return (base + "/" + (own == null ? "" : own.value()))
        .replaceAll("/+", "/")
        .replaceFirst("(?<=.)/$", "");
  }

  @Override
  public String toString() {
    return verb + " " + path;
  }
}
