package ac.motion.net;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A JSON value of the expected files. Numbers are kept as text, so that a float reads back to its own bits. */
record Json(Object value) {
    private static final JsonFactory FACTORY = new JsonFactory();

    static List<Json> lines(Path file) throws IOException {
        List<Json> lines = new ArrayList<>();
        try (JsonParser parser = FACTORY.createParser(file.toFile())) {
            while (parser.nextToken() != null) {
                lines.add(read(parser));
            }
        }
        return lines;
    }

    boolean has(String key) {
        return ((Map<?, ?>) value).containsKey(key);
    }

    Json get(String key) {
        return (Json) Objects.requireNonNull(((Map<?, ?>) value).get(key), key);
    }

    List<Json> items() {
        return ((List<?>) value).stream().map(Json.class::cast).toList();
    }

    String text(String key) {
        return (String) get(key).value;
    }

    int asInt() {
        return Long.decode((String) value).intValue();
    }

    int intAt(String key) {
        return get(key).asInt();
    }

    int intAt(String key, int absent) {
        return has(key) ? intAt(key) : absent;
    }

    float floatAt(String key) {
        return Float.parseFloat(text(key));
    }

    float floatAt(String key, float absent) {
        return has(key) ? floatAt(key) : absent;
    }

    float[] floats(String key) {
        List<Json> items = get(key).items();
        float[] floats = new float[items.size()];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = Float.parseFloat((String) items.get(i).value);
        }
        return floats;
    }

    private static Json read(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Json> fields = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                fields.put(key, read(parser));
            }
            return new Json(fields);
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Json> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return new Json(items);
        }
        return new Json(parser.getText());
    }
}
