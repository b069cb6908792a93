package ac.motion.log.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Parses one line into a tree, since the fields of a line may come in any order. */
final class JsonLine {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(LogLimits.NESTING)
                    .maxNumberLength(LogLimits.NUMBER_LENGTH)
                    .build())
            .build();

    /** The parts of Jackson's messages that speak of its own classes and settings. */
    private static final Pattern JARGON = Pattern.compile(
            "(?s)(, from `.*`(?=\\)))|(: enable `.*)|( \\(for \\w+ starting at .*)|( \\(not recognized as .*)|(: maybe a .*)|( \\(consider enabling .*)");

    private JsonLine() {}

    static Fields parse(String line) {
        try (JsonParser parser = JSON.createParser(line)) {
            if (!line.stripLeading().startsWith("{")) {
                throw new IllegalArgumentException(
                        "expected one JSON object a line, but found " + Words.quote(line.strip()));
            }
            parser.nextToken();
            Fields fields = object(parser, "");
            int end = (int) parser.currentLocation().getCharOffset();
            if (!line.substring(end).isBlank()) {
                throw new IllegalArgumentException(
                        "expected one JSON object a line, but " + Words.quote(line.substring(end)) + " follows it");
            }
            return fields;
        } catch (JsonEOFException e) {
            throw new IllegalArgumentException("the line ends before its JSON object does", e);
        } catch (StreamConstraintsException e) {
            throw new IllegalArgumentException("the line is past a limit: " + plain(e), e);
        } catch (JsonProcessingException e) {
            String place = e.getLocation() == null
                    ? ""
                    : " at column " + e.getLocation().getColumnNr();
            throw new IllegalArgumentException("not valid JSON" + place + ": " + plain(e), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String plain(JsonProcessingException e) {
        return Words.printable(JARGON.matcher(e.getOriginalMessage()).replaceAll(""), 160);
    }

    private static Fields object(JsonParser parser, String path) throws IOException {
        Fields fields = new Fields(path);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            fields.add(name, value(parser, path.isEmpty() ? name : Words.printable(path, 80) + "." + name));
        }
        return fields;
    }

    private static Value value(JsonParser parser, String path) throws IOException {
        JsonToken token = parser.currentToken();
        return new Value(
                path,
                switch (token) {
                    case START_OBJECT -> object(parser, path);
                    case START_ARRAY -> list(parser, path);
                    case VALUE_STRING -> parser.getText();
                    case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
                    case VALUE_NULL -> null;
                    default ->
                        parser.isNaN() && !hasDigit(parser.getText())
                                ? String.valueOf(parser.getDoubleValue())
                                : new Value.Numeral(parser.getText());
                });
    }

    private static boolean hasDigit(String text) {
        return Character.isDigit(text.charAt(text.length() - 1));
    }

    private static Value.Items list(JsonParser parser, String path) throws IOException {
        List<Value> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(parser, path));
        }
        return new Value.Items(items);
    }
}
