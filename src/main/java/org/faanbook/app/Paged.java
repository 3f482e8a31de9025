package org.faanbook.app;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import java.util.List;
import java.util.function.Function;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list that may grow without end.
 *
 * @param number from 1
 */
public record Paged<T>(List<T> items, int number, boolean more) {
  public static final int DEFAULT_SIZE = 50;

  /**
   * Runs the query for one page. {@code page} is the query parameter as it was sent, or null for
   * the first page.
   */
  public static <T> Paged<T> of(PanacheQuery<T> query, @Nullable String page, int size) {
    int first = (number(page) - 1) * size;
    List<T> found = query.range(first, first + size).list();
    return new Paged<>(
        found.subList(0, Math.min(size, found.size())), number(page), found.size() > size);
  }

  public static <T> Paged<T> of(List<T> all, @Nullable String page, int size) {
    int first = (number(page) - 1) * size;
    return new Paged<>(
        all.stream().skip(first).limit(size).toList(), number(page), all.size() > first + size);
  }

  public static int number(@Nullable String page) {
    if (page != null && !page.matches("[1-9][0-9]{0,5}")) {
      throw Fault.BAD_FIELD.at("page", "value.range", "page", 1, 999_999);
    }
    return page == null ? 1 : Integer.parseInt(page);
  }

  public <R> Paged<R> map(Function<T, R> view) {
    return new Paged<>(items.stream().map(view).toList(), number, more);
  }

  public @Nullable Integer next() {
    return more ? number + 1 : null;
  }

  public @Nullable Integer previous() {
    return number > 1 ? number - 1 : null;
  }
}
