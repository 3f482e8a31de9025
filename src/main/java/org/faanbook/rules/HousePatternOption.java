package org.faanbook.rules;

import static java.util.Objects.requireNonNullElse;

import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * A {@link HousePattern} as a club asks for it.
 *
 * @param most how many times one hand can count it; 1 unless given
 */
public record HousePatternOption(String id, String name, Worth faan, @Nullable Integer most) {
  public static HousePatternOption describing(HousePattern pattern) {
    return new HousePatternOption(pattern.id(), pattern.label(), pattern.faan(), pattern.most());
  }

  HousePattern resolve() {
    return new HousePattern(
        id, TypedText.name("name", name), null, faan, requireNonNullElse(most, 1));
  }
}
