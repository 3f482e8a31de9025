package org.faanbook.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the product's classes from its source files, since scanning the class path takes seconds.
 */
public final class ProductClasses {
  private static final Path SOURCES = Path.of("src/main/java");

  private ProductClasses() {}

  /** Nested classes are included, and none is initialised. */
  public static List<Class<?>> all() {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      return files
          .map(file -> SOURCES.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.endsWith(".java") && !name.endsWith("package-info.java"))
          .flatMap(name -> Stream.of(load(name.replaceFirst("\\.java$", "")).getNestMembers()))
          .toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, ProductClasses.class.getClassLoader());
    } catch (ClassNotFoundException notCompiled) {
      throw new IllegalStateException(notCompiled);
    }
  }
}
