package org.faanbook.http;

import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Singleton;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The service's routes, for the filters that run before a request has been matched to one. */
@Singleton
final class Routes {
  private final List<Route> all;

  /**
   * One route.
   *
   * @param path its first group is the id, if the route has one
   * @param parameters the query parameters that it reads
   */
  record Route(String verb, Pattern path, List<String> parameters, Method method) {}

  Routes(BeanManager beans) {
    all =
        beans.getBeans(Object.class).stream()
            .<Class<?>>map(bean -> bean.getBeanClass())
            .filter(resource -> resource.isAnnotationPresent(Path.class))
            .distinct()
            .flatMap(resource -> Stream.of(resource.getDeclaredMethods()))
            .flatMap(method -> verbOf(method).map(verb -> route(verb, method)).stream())
            .toList();
  }

  List<Route> with(Class<? extends Annotation> annotation) {
    return all.stream().filter(route -> route.method().isAnnotationPresent(annotation)).toList();
  }

  /** The value of the Allow header for an address. */
  String allowedAt(String path) {
    return all.stream()
        .filter(route -> route.path().matcher(path).matches())
        .flatMap(
            route ->
                route.verb().equals("GET") ? Stream.of("GET", "HEAD") : Stream.of(route.verb()))
        .distinct()
        .sorted()
        .collect(Collectors.joining(", "));
  }

  private static Optional<String> verbOf(Method method) {
    return Stream.of(method.getAnnotations())
        .flatMap(each -> Stream.ofNullable(each.annotationType().getAnnotation(HttpMethod.class)))
        .map(HttpMethod::value)
        .findFirst();
  }

  private static Route route(String verb, Method method) {
    Path own = method.getAnnotation(Path.class);
    String template =
        "/"
            + method.getDeclaringClass().getAnnotation(Path.class).value()
            + "/"
            + (own == null ? "" : own.value());
    String path =
        template
            .replaceAll("/+", "/")
            .replaceFirst("/$", "")
            .replace(".", "\\.")
            .replaceAll("\\{[^/]*}", "([^/]+)");
    return new Route(
        verb,
        Pattern.compile(path + "/?"),
        Stream.of(method.getParameters()).flatMap(Routes::queryNames).toList(),
        method);
  }

  private static Stream<String> queryNames(Parameter parameter) {
    if (parameter.isAnnotationPresent(BeanParam.class)) {
      return Stream.of(parameter.getType().getDeclaredFields())
          .flatMap(field -> queryName(field.getAnnotation(RestQuery.class), field.getName()));
    }
    return queryName(parameter.getAnnotation(RestQuery.class), parameter.getName());
  }

  private static Stream<String> queryName(@Nullable RestQuery query, String declared) {
    return Stream.ofNullable(query)
        .map(named -> named.value().isEmpty() ? declared : named.value());
  }
}
