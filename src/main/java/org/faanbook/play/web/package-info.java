/** The pages that run a night, and the models with which any page shows a game or a hand. */
@NullMarked
package org.faanbook.play.web;

import org.jspecify.annotations.NullMarked;
