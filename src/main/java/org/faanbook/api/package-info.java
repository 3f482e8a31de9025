/**
 * What the JSON routes of every feature share: reading requests, idempotent writes, problems and
 * the OpenAPI document.
 */
@NullMarked
package org.faanbook.api;

import org.jspecify.annotations.NullMarked;
