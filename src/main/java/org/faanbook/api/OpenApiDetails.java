package org.faanbook.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.json.RequiredFields;
import org.faanbook.rules.Preset;
import org.faanbook.text.Coded;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;

/**
 * Adds to the generated OpenAPI document what the scanner cannot see: conventions, ids and
 * nullness.
 */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class OpenApiDetails implements OASFilter {
  private final IndexView classes;

  /** This is made once, because the index filters all of its classes each time that it is asked. */
  private final Map<String, List<ClassInfo>> bySchemaName;

  public OpenApiDetails(IndexView classes) {
    this.classes = classes;
    bySchemaName =
        classes.getKnownClasses().stream()
            .filter(type -> type.name().toString().startsWith("org.faanbook."))
            .collect(Collectors.groupingBy(OpenApiDetails::schemaNameOf));
  }

  @Override
  public void filterOpenAPI(OpenAPI document) {
    Map<String, Schema> schemas = document.getComponents().getSchemas();
    // Quarkus runs a build-time filter twice.
    if (requireNonNull(schemas.get("Problem")).getRequired() != null) {
      return;
    }
    schemas.forEach(this::describe);
    for (String name : List.copyOf(schemas.keySet())) {
      for (Class<?> type : classesNamed(name)) {
        addTypeNames(type, schemas);
        if (Problem.Extension.class.isAssignableFrom(type)) {
          requireNonNull(schemas.get(name))
              .getProperties()
              .forEach(requireNonNull(schemas.get("Problem"))::addProperty);
          document.getComponents().removeSchema(name);
        }
      }
    }
    for (PathItem route : document.getPaths().getPathItems().values()) {
      route.getOperations().forEach(this::addConventions);
    }
  }

  /**
   * Jackson reads a {@code type} field to choose between the subtypes, and the scanner does not see
   * it.
   */
  private static void addTypeNames(Class<?> type, Map<String, Schema> schemas) {
    JsonSubTypes subtypes = type.getAnnotation(JsonSubTypes.class);
    for (JsonSubTypes.Type kind : subtypes == null ? new JsonSubTypes.Type[0] : subtypes.value()) {
      requireNonNull(schemas.get(kind.value().getSimpleName()))
          .addProperty("type", text().addEnumeration(kind.name()))
          .addRequired("type");
    }
  }

  private Right rightFor(Operation operation) {
    return classes.getAnnotations(Allow.class).stream()
        .filter(
            allow -> allow.target().asMethod().declaringClass().name().toString().endsWith("Api"))
        .filter(allow -> allow.target().asMethod().name().equals(operation.getOperationId()))
        .map(allow -> Right.valueOf(allow.value().asEnum()))
        .findFirst()
        .orElseThrow();
  }

  private void addConventions(PathItem.HttpMethod method, Operation operation) {
    Right right = rightFor(operation);
    operation.addExtension("x-right", right.id());
    if (right.needsCredentials()) {
      operation.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme("token"));
    }
    List.of("400", "401", "403").forEach(operation.getResponses()::removeAPIResponse);
    operation
        .getResponses()
        .addAPIResponse(
            "default",
            OASFactory.createAPIResponse()
                .description("Refused. Nothing was recorded.")
                .content(
                    OASFactory.createContent()
                        .addMediaType(
                            Problem.MEDIA_TYPE,
                            OASFactory.createMediaType().schema(named("Problem")))));
    if (method != PathItem.HttpMethod.GET && right.needsCredentials()) {
      operation.addParameter(
          OASFactory.createParameter()
              .name(Writes.KEY)
              .in(Parameter.In.HEADER)
              .description("A repeat with the same key gets the first answer and records nothing.")
              .schema(text().maxLength(Writes.MAX_KEY)));
    }
  }

  private void describe(String name, Schema schema) {
    if (schema.getEnumeration() != null) {
      schema.setEnumeration(
          schema.getEnumeration().stream()
              .<Object>map(constant -> ((Coded) constant::toString).id())
              .toList());
    }
    for (RecordComponent component : componentsOf(name)) {
      Schema property =
          schema.getProperties() == null ? null : schema.getProperties().get(component.getName());
      if (component.isAnnotationPresent(PresetOrOptions.class)) {
        Schema preset = text().enumeration(Preset.all().stream().<Object>map(Preset::id).toList());
        schema.addProperty(
            component.getName(),
            OASFactory.createSchema().addOneOf(preset).addOneOf(named("RuleOptions")));
      }
      if (property != null && RequiredFields.isRequired(component.getAnnotatedType())) {
        schema.addRequired(component.getName());
      } else if (property != null && isWrittenAsNull(component)) {
        Schema nothing = OASFactory.createSchema().addType(Schema.SchemaType.NULL);
        schema.addProperty(
            component.getName(), OASFactory.createSchema().addAnyOf(property).addAnyOf(nothing));
      }
    }
  }

  private static boolean isWrittenAsNull(RecordComponent component) {
    return component.getAccessor().isAnnotationPresent(JsonInclude.class)
        || component.getAccessor().isAnnotationPresent(JsonProperty.class);
  }

  private List<RecordComponent> componentsOf(String schemaName) {
    return classesNamed(schemaName).stream()
        .filter(Class::isRecord)
        .flatMap(type -> Stream.of(type.getRecordComponents()))
        .toList();
  }

  private List<Class<?>> classesNamed(String schemaName) {
    return bySchemaName.getOrDefault(schemaName, List.of()).stream()
        .<Class<?>>map(type -> load(type.name().toString()))
        .distinct()
        .toList();
  }

  private static String schemaNameOf(ClassInfo type) {
    AnnotationInstance schema =
        type.declaredAnnotation(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
    return schema == null || schema.value("name") == null
        ? requireNonNullElse(type.simpleName(), "")
        : schema.value("name").asString();
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException indexed) {
      throw new IllegalStateException(indexed);
    }
  }

  private static Schema text() {
    return OASFactory.createSchema().addType(Schema.SchemaType.STRING);
  }

  private static Schema named(String schema) {
    return OASFactory.createSchema().ref(schema);
  }
}
