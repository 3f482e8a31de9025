package org.faanbook.release;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.scoring.Scorer;

/**
 * Describes what a Java program can use of the published packages. Each line is a type's name and
 * one fact about it, so that an addition to the API changes no line.
 */
public final class JavaApi {
  static final String FILE = "java-api.txt";
  public static final List<String> PACKAGES =
      List.of(
          "text",
          "tile",
          "rules",
          "scoring",
          "club",
          "ledger",
          "game",
          "seating",
          "competition",
          "tournament");

  /** Marks an enum's constants, in their order. */
  static final String ORDER = " order ";

  /** Marks a method that a program's own implementation of the type has to supply. */
  static final String REQUIRES = " requires ";

  private static final String ROOT = "org.faanbook.";
  private static final int MEMBER_MODIFIERS =
      Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL;

  private JavaApi() {}

  /** Writes this build's Java API into the folder of a new release. */
  static void freeze(Release release) throws Exception {
    Files.writeString(release.folder().resolve(FILE), String.join("\n", ofThisBuild()) + "\n");
  }

  static SortedSet<String> ofThisBuild() throws Exception {
    return of(compiledClasses(), PACKAGES);
  }

  static Path compiledClasses() throws Exception {
    return Path.of(Scorer.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  static SortedSet<String> of(Path classes, List<String> packages)
      throws IOException, ReflectiveOperationException {
    SortedSet<String> lines = new TreeSet<>();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, JavaApi.class.getClassLoader())) {
      for (String name : packages) {
        for (String className : classNames(classes, ROOT + name)) {
          Class<?> type = Class.forName(className, false, loader);
          if (isVisible(type)) {
            facts(type).forEach(fact -> lines.add(shorten(className + fact)));
          }
        }
      }
    }
    return lines;
  }

  private static List<String> classNames(Path classes, String packageName) throws IOException {
    try (Stream<Path> files = Files.list(classes.resolve(packageName.replace('.', '/')))) {
      return files
          .map(file -> packageName + "." + file.getFileName())
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .toList();
    }
  }

  private static List<String> facts(Class<?> type) throws IllegalAccessException {
    List<String> facts = new ArrayList<>();
    facts.add(" is " + kind(type) + typeParameters(type.getTypeParameters()));
    for (Class<?> ancestor : ancestry(type).toList()) {
      Stream.concat(
              Stream.ofNullable(ancestor.getGenericSuperclass()),
              Stream.of(ancestor.getGenericInterfaces()))
          .map(Type::getTypeName)
          .filter(name -> !name.matches("java\\.lang\\.(Object|Record|Enum<.*)"))
          .forEach(name -> facts.add(" extends " + name));
      // Inherited members are listed too, so that moving one to a supertype is no break.
      for (Field field : ancestor.getDeclaredFields()) {
        if (isVisible(field) && !field.isEnumConstant()) {
          facts.add(" field " + describe(field));
        }
      }
      Stream.of(ancestor.getDeclaredMethods())
          .filter(method -> isVisible(method) && !overridesObject(method))
          .filter(method -> ancestor == type || isInherited(method))
          .forEach(method -> facts.add(" method " + describe(method)));
    }
    Stream.of(type.getDeclaredConstructors())
        .filter(JavaApi::isVisible)
        .forEach(constructor -> facts.add(" constructor " + describe(constructor)));
    if (type.isEnum()) {
      facts.add(
          Stream.of(type.getEnumConstants())
              .map(constant -> ((Enum<?>) constant).name())
              .collect(Collectors.joining(" ", ORDER, "")));
    } else if (!type.isSealed()) {
      Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
          .filter(method -> Modifier.isAbstract(method.getModifiers()) && !overridesObject(method))
          .forEach(method -> facts.add(REQUIRES + describe(method)));
    }
    return facts;
  }

  /** The type and those of its supertypes that are ours. */
  private static Stream<Class<?>> ancestry(Class<?> type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.<Class<?>>of(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .filter(Objects::nonNull)
            .filter(parent -> parent.getName().startsWith(ROOT))
            .flatMap(JavaApi::ancestry));
  }

  private static String kind(Class<?> type) {
    String access = Modifier.toString(type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED));
    String sealed = type.isSealed() ? " sealed" : "";
    if (type.isEnum()) {
      return access + " enum";
    } else if (type.isRecord()) {
      return access + " record";
    } else if (type.isInterface()) {
      return access + sealed + " interface";
    }
    return Modifier.toString(type.getModifiers()) + sealed + " class";
  }

  /** A constant's value is part of the API, because the compiler copies it into the caller. */
  private static String describe(Field field) throws IllegalAccessException {
    String line =
        modifiers(field) + " " + field.getGenericType().getTypeName() + " " + field.getName();
    boolean constant =
        Modifier.isStatic(field.getModifiers())
            && Modifier.isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
    if (!constant) {
      return line;
    }
    field.setAccessible(true);
    return line + " = " + field.get(null).toString().replace("\n", "\\n");
  }

  private static String describe(Executable member) {
    String generics = typeParameters(member.getTypeParameters());
    String name =
        member instanceof Method method
            ? method.getGenericReturnType().getTypeName() + " " + method.getName()
            : "new";
    String parameters = names(member.getGenericParameterTypes(), ", ");
    String thrown = names(member.getGenericExceptionTypes(), ", ");
    return modifiers(member)
        + (generics.isEmpty() ? " " : " " + generics + " ")
        + name
        + "("
        + (member.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters)
        + (thrown.isEmpty() ? ")" : ") throws " + thrown);
  }

  private static String typeParameters(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Stream.of(variables)
            .map(each -> each.getName() + " extends " + names(each.getBounds(), " & "))
            .collect(Collectors.joining(", ", "<", ">"));
  }

  private static String names(Type[] types, String separator) {
    return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(separator));
  }

  private static String modifiers(Member member) {
    return Modifier.toString(member.getModifiers() & MEMBER_MODIFIERS);
  }

  private static boolean isInherited(Method method) {
    return !(method.getDeclaringClass().isInterface() && Modifier.isStatic(method.getModifiers()));
  }

  private static boolean overridesObject(Method method) {
    return Stream.of(Object.class.getMethods())
        .anyMatch(
            each ->
                each.getName().equals(method.getName())
                    && List.of(each.getParameterTypes())
                        .equals(List.of(method.getParameterTypes())));
  }

  private static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  private static boolean isVisible(Member member) {
    return !member.isSynthetic() && isVisible(member.getModifiers());
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static String shorten(String line) {
    return line.replace(ROOT, "").replaceAll("\\bjava\\.(lang|util)\\.(?=[A-Z])", "");
  }
}
