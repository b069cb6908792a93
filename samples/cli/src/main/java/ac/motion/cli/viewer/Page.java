package ac.motion.cli.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;

/**
 * Writes the viewer as one file. All that comes from the input is in one block of gzipped JSON in base64, so it can
 * never be read as markup, and the page's policy lets nothing load or run but its own style and script.
 */
public final class Page {
    private static final List<String> STYLES = List.of("layout.css", "panes.css", "sidebar.css");

    /** They become one module, so each may use the constants of those before it. */
    private static final List<String> SCRIPTS = List.of(
            "dom.js",
            "track.js",
            "terrain.js",
            "structures.js",
            "scene.js",
            "camera.js",
            "session.js",
            "grid.js",
            "figures.js",
            "panes.js",
            "plot.js",
            "controls.js",
            "entity-list.js",
            "sidebar.js",
            "keys.js",
            "address.js",
            "main.js");

    private Page() {}

    /** Writes a page of at least one scene, and leaves the stream open. */
    public static void write(String title, List<Scene> scenes, OutputStream out) throws IOException {
        String style = join(STYLES);
        String script = join(SCRIPTS);
        String policy = "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script)
                + "; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
        String page = resource("page.html")
                .replace("{{policy}}", policy)
                .replace("{{style}}", style)
                .replace("{{script}}", script)
                .replace("{{data}}", data(title, scenes));
        out.write(page.getBytes(UTF_8));
    }

    private static String data(String title, List<Scene> scenes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(new GZIPOutputStream(packed))) {
            json.writeStartObject();
            json.writeStringField("title", title);
            json.writeArrayFieldStart("scenes");
            for (Scene scene : scenes) {
                scene.write(json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private static String join(List<String> names) throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String name : names) {
            joined.append('\n').append(resource(name));
        }
        return joined.toString();
    }

    /** A browser hashes text after it has made every line end with a line feed alone. */
    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime has SHA-256", e);
        }
    }
}
