package org.faanbook.json;

import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.Refusal;
import org.jspecify.annotations.Nullable;

/** Refuses a parsed record that lacks a value for any component not marked {@code @Nullable}. */
public final class RequiredFields {
  /** Cached, because reflection is slow and an archive can hold a million events. */
  private static final ClassValue<List<Component>> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected List<Component> computeValue(Class<?> type) {
          return Stream.of(type.getRecordComponents()).map(Component::of).toList();
        }
      };

  private RequiredFields() {}

  private record Component(String name, Method accessor, AnnotatedType type) {
    static Component of(RecordComponent component) {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      return new Component(component.getName(), accessor, component.getAnnotatedType());
    }
  }

  public static void check(Object value) {
    checkComponents("", value);
  }

  public static boolean isRequired(AnnotatedType type) {
    return !type.isAnnotationPresent(Nullable.class);
  }

  public static Refusal missing(String field) {
    return Fault.MISSING_FIELD.at(field, "request.missing-field", field);
  }

  private static void checkComponents(String prefix, Object value) {
    for (Component component : COMPONENTS.get(value.getClass())) {
      try {
        checkValue(prefix + component.name(), component.accessor().invoke(value), component.type());
      } catch (ReflectiveOperationException hidden) {
        throw new LinkageError("A record's component cannot be read", hidden);
      }
    }
  }

  private static void checkValue(String field, @Nullable Object value, AnnotatedType type) {
    if (value == null && isRequired(type)) {
      throw missing(field);
    } else if (value instanceof Record) {
      checkComponents(field + ".", value);
    } else if (value instanceof List<?> items) {
      for (int index = 0; index < items.size(); index++) {
        checkValue(field + "[" + index + "]", items.get(index), contentOf(type));
      }
    } else if (value instanceof Map<?, ?> table) {
      table.forEach(
          (key, item) ->
              checkValue(
                  field + "." + (key instanceof Coded coded ? coded.id() : key),
                  item,
                  contentOf(type)));
    }
  }

  private static AnnotatedType contentOf(AnnotatedType container) {
    AnnotatedType[] arguments =
        ((AnnotatedParameterizedType) container).getAnnotatedActualTypeArguments();
    return arguments[arguments.length - 1];
  }
}
