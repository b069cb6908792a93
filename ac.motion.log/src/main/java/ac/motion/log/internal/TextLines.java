package ac.motion.log.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits text into lines of bounded length, whichever Unicode encoding and line ending an editor saved it with. */
public final class TextLines {
    /** Stands for bytes that are not text, so that they are reported with their own line. It is no character. */
    private static final char UNDECODABLE = '\uFFFF';

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Charset charset;
    private final Reader reader;
    private final char[] buffer = new char[8192];
    private final StringBuilder line = new StringBuilder();
    private int next;
    private int filled;
    private boolean afterReturn;

    public TextLines(InputStream in) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(in, 4);
        byte[] head = stream.readNBytes(4);
        stream.unread(head);
        charset = encodingOf(head);
        reader = new InputStreamReader(
                stream,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE)));
    }

    /** A log starts with a byte order mark or with ASCII, so the zeros among its first bytes tell the encoding. */
    private static Charset encodingOf(byte[] start) {
        byte[] head = Arrays.copyOf(start, 4);
        if (start.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if (start.length == 4 && head[0] == 0 && head[1] == 0) {
            return Charset.forName("UTF-32BE");
        }
        if (start.length == 4 && head[2] == 0 && head[3] == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (head[0] == 0 || (head[0] == (byte) 0xFE && head[1] == (byte) 0xFF)) {
            return StandardCharsets.UTF_16BE;
        }
        if (head[1] == 0 || (head[0] == (byte) 0xFF && head[1] == (byte) 0xFE)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    /** The next line, or null at the end. Throws {@link IllegalArgumentException} if it is too long or not text. */
    public @Nullable String next() throws IOException {
        line.setLength(0);
        while (next < filled || refill()) {
            if (afterReturn && buffer[next] == '\n') {
                next++;
            }
            afterReturn = false;
            int start = next;
            while (next < filled && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            if (line.length() + next - start > LogLimits.LINE_LENGTH) {
                throw new IllegalArgumentException("the line is longer than " + LogLimits.LINE_LENGTH + " characters");
            }
            line.append(buffer, start, next - start);
            if (next < filled) {
                afterReturn = buffer[next++] == '\r';
                return finish();
            }
        }
        return line.isEmpty() ? null : finish();
    }

    private boolean refill() throws IOException {
        next = 0;
        filled = Math.max(0, reader.read(buffer));
        return filled > 0;
    }

    private String finish() {
        String text = line.substring(!line.isEmpty() && line.charAt(0) == BYTE_ORDER_MARK ? 1 : 0);
        int bad = text.indexOf(UNDECODABLE);
        if (bad >= 0) {
            throw new IllegalArgumentException(
                    "column " + (bad + 1) + " is not " + charset.name() + " text; save the log as UTF-8");
        }
        return text;
    }
}
