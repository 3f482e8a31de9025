package org.faanbook.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Stake;
import org.faanbook.rules.Curve;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Points;
import org.faanbook.rules.Worth;
import org.faanbook.text.Coded;
import org.faanbook.text.Message;
import org.faanbook.text.Refusal;
import org.faanbook.tile.Notation;
import org.faanbook.tile.Tile;

/**
 * Reads and writes the domain's small values as plain strings and numbers, so that the domain needs
 * no Jackson annotations.
 */
final class ValueModule extends SimpleModule {
  private static final long serialVersionUID = 1L;
  private static final String LIMIT = "limit";
  private static final int MAX_WHOLE_DIGITS = 15;
  private static final Map<String, Tile> TILES =
      Tile.ALL.stream().collect(Collectors.toMap(Tile::toString, tile -> tile));

  ValueModule() {
    text(UUID.class, "wanted.id", ValueModule::id);
    text(LocalDate.class, "wanted.date", LocalDate::parse);
    text(LocalTime.class, "wanted.text", LocalTime::parse);
    text(Instant.class, "wanted.text", Instant::parse);
    text(ZoneId.class, "wanted.time-zone", ZoneId::of);
    text(Tile.class, "wanted.text", ValueModule::tile);
    text(Money.class, "wanted.text", amount -> new Money(plain(amount)));
    text(Stake.class, "wanted.text", amount -> new Stake(plain(amount)));

    write(Points.class, Points::decimal);
    read(Points.class, ValueModule::points);
    write(Worth.class, worth -> worth instanceof Worth.Faan faan ? faan.faan() : LIMIT);
    read(Worth.class, ValueModule::worth);
    write(Curve.Literal.class, Curve.Literal::units);
    read(Curve.class, ValueModule::curve);

    write(Coded.class, Coded::id);
    setDeserializerModifier(new CodedEnums());
    addKeySerializer(
        Coded.class,
        new JsonSerializer<>() {
          @Override
          public void serialize(Coded key, JsonGenerator json, SerializerProvider provider)
              throws IOException {
            json.writeFieldName(key.id());
          }
        });
    addKeyDeserializer(
        Pattern.class,
        new KeyDeserializer() {
          @Override
          public Pattern deserializeKey(String key, DeserializationContext context)
              throws BadValue {
            return Coded.find(Pattern.class, key)
                .orElseThrow(
                    () ->
                        new BadValue(
                            null,
                            Message.of(
                                "wanted.pattern",
                                Refusal.quote(key),
                                Coded.choices(Pattern.class))));
          }
        });
  }

  private static Tile tile(String text) {
    Tile usual = TILES.get(text);
    return usual == null ? Notation.read(text).get(0) : usual;
  }

  private static UUID id(String text) {
    UUID id = UUID.fromString(text);
    if (!id.toString().equalsIgnoreCase(text)) {
      throw new IllegalArgumentException("Not a whole id");
    }
    return id;
  }

  /**
   * Refuses an exponent, because a short text such as 1e999999999 would expand to a billion digits.
   */
  private static BigDecimal plain(String text) {
    if (!text.matches("-?[0-9]{1,30}(\\.[0-9]{1,6})?")) {
      throw new IllegalArgumentException("Not a plain decimal");
    }
    return new BigDecimal(text);
  }

  private static Points points(JsonParser json) throws IOException {
    if (json.currentToken().isNumeric()) {
      BigDecimal number = json.getDecimalValue();
      // The size is checked first, because 1e999999999 would expand to a billion digits.
      if ((long) number.precision() - number.scale() <= MAX_WHOLE_DIGITS
          && number.stripTrailingZeros().scale() <= 2) {
        return Points.of(number.stripTrailingZeros());
      }
    }
    throw new BadValue(json, Message.of("wanted.points"));
  }

  private static Worth worth(JsonParser json) throws IOException {
    if (json.hasToken(JsonToken.VALUE_NUMBER_INT)) {
      return new Worth.Faan(json.getIntValue());
    }
    if (json.hasToken(JsonToken.VALUE_STRING) && LIMIT.equals(json.getText())) {
      return Worth.LIMIT;
    }
    throw new BadValue(json, Message.of("wanted.worth"));
  }

  private static Curve curve(JsonParser json) throws IOException {
    if (!json.isExpectedStartArrayToken()) {
      return coded(Curve.Named.class, json, Message.of("wanted.curve"));
    }
    List<Points> units = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      units.add(points(json));
    }
    return new Curve.Literal(List.copyOf(units));
  }

  private static <E extends Coded> E coded(Class<E> type, JsonParser json, Message wanted)
      throws IOException {
    String id = json.hasToken(JsonToken.VALUE_STRING) ? json.getText() : "";
    return Coded.find(type, id).orElseThrow(() -> new BadValue(json, wanted));
  }

  private <T> void text(Class<T> type, String wantedKey, Function<String, T> parse) {
    write(type, Object::toString);
    read(
        type,
        json -> {
          try {
            return parse.apply(json.hasToken(JsonToken.VALUE_STRING) ? json.getText() : "");
          } catch (IllegalArgumentException | DateTimeException unreadable) {
            throw new BadValue(json, Message.of(wantedKey));
          }
        });
  }

  private <T> void write(Class<T> type, Function<T, Object> plain) {
    addSerializer(
        type,
        new JsonSerializer<>() {
          @Override
          public void serialize(T value, JsonGenerator json, SerializerProvider provider)
              throws IOException {
            provider.defaultSerializeValue(plain.apply(value), json);
          }
        });
  }

  private <T> void read(Class<T> type, ValueReader<T> reader) {
    addDeserializer(type, deserializer(reader));
  }

  private static <T> JsonDeserializer<T> deserializer(ValueReader<T> reader) {
    return new JsonDeserializer<>() {
      @Override
      public T deserialize(JsonParser json, DeserializationContext context) throws IOException {
        return reader.read(json);
      }
    };
  }

  private interface ValueReader<T> {
    T read(JsonParser json) throws IOException;
  }

  private static final class CodedEnums extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1L;

    @Override
    public JsonDeserializer<?> modifyEnumDeserializer(
        DeserializationConfig config,
        JavaType type,
        BeanDescription bean,
        JsonDeserializer<?> usual) {
      if (!type.isTypeOrSubTypeOf(Coded.class)) {
        return usual;
      }
      Class<? extends Coded> coded = type.getRawClass().asSubclass(Coded.class);
      Message wanted = Message.of("wanted.choice", Coded.choices(coded));
      return deserializer(json -> coded(coded, json, wanted));
    }
  }
}
