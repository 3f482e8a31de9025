/**
 * A club's rules as data: what each pattern is worth, who pays what, and when the dealer changes. A
 * winning hand earns faan for each {@link Pattern} in it, and a {@link Tariff} turns its faan into
 * {@link Points}.
 *
 * <p>Start at {@link Rules}. To make one, take a {@link Preset}, or resolve {@link RuleOptions}.
 */
@NullMarked
package org.faanbook.rules;

import org.jspecify.annotations.NullMarked;
