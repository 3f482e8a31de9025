package org.faanbook.testing;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Method;
import java.util.List;

/** A route that the service has, found from its annotations. */
public record Route(String verb, String path, Method method) {
  private static final List<Route> ALL =
      new ClassFileImporter()
              .withImportOption(new ImportOption.DoNotIncludeTests())
              .importPackages("org.faanbook")
              .stream()
              .flatMap(type -> type.getMethods().stream())
              .flatMap(
                  method ->
                      method.getAnnotations().stream()
                          .filter(
                              verb ->
                                  verb.getRawType().isAnnotatedWith(jakarta.ws.rs.HttpMethod.class))
                          .map(
                              verb ->
                                  new Route(
                                      verb.getRawType().getSimpleName(),
                                      pathOf(method),
                                      method.reflect())))
              .toList();

  public static List<Route> all() {
    return ALL;
  }

  private static String pathOf(JavaMethod method) {
    String own =
        method
            .tryGetAnnotationOfType(jakarta.ws.rs.Path.class)
            .map(jakarta.ws.rs.Path::value)
            .orElse("");
    return (method.getOwner().getAnnotationOfType(jakarta.ws.rs.Path.class).value() + "/" + own)
        .replaceAll("/+", "/")
        .replaceFirst("(?<=.)/$", "");
  }

  @Override
  public String toString() {
    return verb + " " + path;
  }
}
