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
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a page as one file. All that comes from the input is in one block of gzipped JSON in base64, so it can never
 * be read as markup. The page's policy lets nothing load or run but its own style and script, and what that unpacks.
 */
public final class Page {
    /** The pom unpacks these two files of three.js, and names the same version. */
    private static final String THREE = "META-INF/resources/webjars/three/0.181.1/build/three.%s.min.js";

    /** What both pages start with. A page's scripts become one module, so each may use the constants before it. */
    private static final List<String> STAGE_SCRIPTS = List.of(
            "dom.js",
            "packed.js",
            "track.js",
            "terrain.js",
            "structures.js",
            "wardrobe.js",
            "gestures.js",
            "orbit.js",
            "batch.js",
            "landscape.js",
            "bodies.js",
            "stage.js");

    private static final Layout VIEWER = new Layout(
            "page.html",
            List.of("layout.css", "panes.css", "sidebar.css"),
            List.of(
                    "pose-track.js",
                    "messages.js",
                    "scene.js",
                    "camera.js",
                    "session.js",
                    "grid.js",
                    "figures.js",
                    "views.js",
                    "panes.js",
                    "plot.js",
                    "controls.js",
                    "entity-list.js",
                    "inspector.js",
                    "sidebar.js",
                    "keys.js",
                    "address.js",
                    "main.js"),
            "'none'");

    private static final Layout PLAY = new Layout(
            "play.html",
            List.of("layout.css", "panes.css", "play.css"),
            List.of("camera.js", "grid.js", "play-keys.js", "play-pane.js", "play.js"),
            "'self'");

    /** A page's own files, and where its policy lets it connect. */
    private record Layout(String html, List<String> styles, List<String> scripts, String connects) {}

    /** Writes fields of the object that a page starts from. */
    public interface Data {
        void writeFields(JsonGenerator json) throws IOException;
    }

    private Page() {}

    /** Writes the viewer's page of at least one scene, and leaves the stream open. */
    public static void write(String title, List<PageScene> scenes, OutputStream out) throws IOException {
        out.write(assemble(VIEWER, json -> {
            Wardrobe wardrobe = new Wardrobe();
            json.writeStringField("title", title);
            json.writeArrayFieldStart("scenes");
            for (PageScene scene : scenes) {
                scene.write(json, wardrobe);
            }
            json.writeEndArray();
            wardrobe.write("wardrobe", json);
        }));
    }

    /** The page of {@code acmotion play}. */
    public static byte[] play(Data data) throws IOException {
        return assemble(PLAY, data);
    }

    private static byte[] assemble(Layout layout, Data data) throws IOException {
        String style = join(layout.styles());
        String script = join(
                Stream.concat(STAGE_SCRIPTS.stream(), layout.scripts().stream()).toList());
        String policy = "default-src 'none'; style-src " + hash(style) + "; script-src blob: " + hash(script)
                + "; connect-src " + layout.connects()
                + "; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
        return resource(layout.html())
                .replace("{{policy}}", policy)
                .replace("{{style}}", style)
                .replace("{{script}}", script)
                .replace("{{three}}", pack(Page::writeThree))
                .replace("{{data}}", pack(data))
                .getBytes(UTF_8);
    }

    private static void writeThree(JsonGenerator json) throws IOException {
        for (String part : List.of("core", "module")) {
            String name = THREE.formatted(part);
            json.writeStringField(part, text(Page.class.getClassLoader().getResourceAsStream(name), name));
        }
    }

    private static String pack(Data data) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(new GZIPOutputStream(packed))) {
            json.writeStartObject();
            data.writeFields(json);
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

    private static String resource(String name) throws IOException {
        return text(Page.class.getResourceAsStream(name), name);
    }

    /** A browser hashes text after it has made every line end with a line feed alone. */
    private static String text(@Nullable InputStream resource, String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(resource, name)) {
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
