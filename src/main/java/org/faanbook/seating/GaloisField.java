package org.faanbook.seating;

import java.util.Optional;

/**
 * A finite field, whose size is a power of a prime p. Each element is a polynomial, stored as the
 * number whose digits in base p are its coefficients.
 */
final class GaloisField {
  private final int prime;
  private final int order;
  private final int[] powers;

  private GaloisField(int prime, int order) {
    this.prime = prime;
    this.order = order;
    powers = new int[order - 1];
    int overflow = 1;
    while (!generates(overflow)) {
      overflow++;
    }
  }

  /** The field of that order, which exists only for a power of a prime. */
  static Optional<GaloisField> of(int order) {
    if (order < 2) {
      return Optional.empty();
    }
    int prime = 2;
    while (order % prime != 0) {
      prime++;
    }
    int power = prime;
    while (power < order) {
      power *= prime;
    }
    return power == order ? Optional.of(new GaloisField(prime, order)) : Optional.empty();
  }

  int order() {
    return order;
  }

  int plus(int a, int b) {
    int sum = 0;
    for (int place = 1; place < order; place *= prime) {
      sum += (a / place + b / place) % prime * place;
    }
    return sum;
  }

  /** A power of the generator, which runs through every element but zero. */
  int power(int exponent) {
    return powers[exponent % powers.length];
  }

  /**
   * Fills in the powers of x, where x to the field's degree is replaced by {@code overflow}.
   * Returns whether they run through every non-zero element.
   */
  private boolean generates(int overflow) {
    int element = 1;
    for (int exponent = 0; exponent < powers.length; exponent++) {
      if (exponent > 0 && element == 1) {
        return false;
      }
      powers[exponent] = element;
      int shifted = element * prime;
      element = shifted % order;
      for (int carry = shifted / order; carry > 0; carry--) {
        element = plus(element, overflow);
      }
    }
    return element == 1;
  }
}
