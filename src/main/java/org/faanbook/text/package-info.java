/**
 * What Faanbook says to people, in English or Chinese. Start at {@link Refusal}, the exception that
 * turns a request down: it has a {@link Fault} code and a translatable {@link Message}. {@link
 * TypedText} checks the names and reasons that people type.
 */
@NullMarked
package org.faanbook.text;

import org.jspecify.annotations.NullMarked;
