package ac.motion.cli.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A headless Chromium from the PATH, driven by the few WebDriver commands that the tests need. */
final class Browser implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 120_000;
    private static final String FLAGS = "--headless --disable-gpu --disable-quic --no-first-run"
            + " --disable-background-networking --disable-component-update --disable-sync --window-size=1280,900";

    private final Process driver;
    private String address;

    private Browser(Process driver) {
        this.driver = driver;
    }

    /** Starts one with its files in a folder, or skips the test if there is none. WebGL is in software. */
    static Browser start(Path folder, boolean webGl) throws IOException, InterruptedException {
        Optional<Path> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<Path> chromedriver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "chromium and chromedriver are not on the PATH");
        Path log = folder.resolve("chromedriver.log");
        Browser browser = new Browser(new ProcessBuilder(chromedriver.get().toString(), "--port=0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start());
        try {
            browser.connect(log, chromium.get(), folder.resolve("profile"), webGl);
            return browser;
        } catch (IOException | RuntimeException e) {
            browser.stopDriver();
            throw e;
        }
    }

    private static Optional<Path> onPath(String... names) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Arrays.stream(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst();
    }

    private void connect(Path log, Path chromium, Path profile, boolean webGl)
            throws IOException, InterruptedException {
        Matcher port = Pattern.compile("successfully on port (\\d+)\\.").matcher("");
        for (int waited = 0; !port.reset(Files.readString(log)).find(); waited += 50) {
            if (!driver.isAlive() || waited > PATIENCE_MILLIS) {
                throw new IOException("chromedriver did not start: " + Files.readString(log));
            }
            Thread.sleep(50);
        }
        address = "http://127.0.0.1:" + port.group(1) + "/session";
        List<String> flags = new ArrayList<>(List.of(FLAGS.split(" ")));
        flags.add(webGl ? "--enable-unsafe-swiftshader" : "--disable-3d-apis");
        flags.add("--user-data-dir=" + profile);
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        String capabilities = """
                {"capabilities": {"alwaysMatch": {"goog:loggingPrefs": {"browser": "ALL"},
                 "goog:chromeOptions": {"binary": %s, "args": [%s]}}}}""".formatted(
                        Json.quote(chromium), flags.stream().map(Json::quote).collect(Collectors.joining(",")));
        address += "/" + send("POST", "", capabilities).get("sessionId").text();
    }

    /** Loads a page afresh at a view, and waits until it is drawn or has given up. */
    void open(Path page, String view) {
        open(page.toUri() + "?" + System.nanoTime() + "#" + view);
    }

    void open(String url) {
        send("POST", "/url", "{\"url\": " + Json.quote(url) + "}");
        evaluate("""
                new Promise(function wait(done) {
                  const notice = document.getElementById("notice");
                  if (notice.hidden || !notice.textContent.startsWith("Loading")) done(true);
                  else setTimeout(wait, 20, done);
                })""");
    }

    /** The value of an expression, once the page has drawn what came before. {@code $} finds all that match. */
    Json evaluate(String expression) {
        String script = "const $ = (selector) => [...document.querySelectorAll(selector)];"
                + "return new Promise(requestAnimationFrame).then(() => " + expression + ")";
        return send("POST", "/execute/sync", "{\"args\": [], \"script\": " + Json.quote(script) + "}");
    }

    void leave() {
        send("POST", "/url", "{\"url\": \"about:blank\"}");
    }

    /** Waits until an expression is true. */
    void await(String condition) {
        evaluate("new Promise(function wait(done) { (%s) ? done(true) : setTimeout(wait, 20, done); })"
                .formatted(condition));
    }

    /** Gives pages so many pixels from now on. */
    void resize(int width, int height) {
        send("POST", "/goog/cdp/execute", """
                {"cmd": "Emulation.setDeviceMetricsOverride",
                 "params": {"width": %s, "height": %s, "deviceScaleFactor": 1, "mobile": false}}""".formatted(width, height));
    }

    /** How many pixels within a distance of the middle of an element have nearly this colour, on some canvas. */
    int pixels(String canvas, String element, String colour, int reach) {
        return (int) evaluate("""
                { const canvas = %s, reach = %s, whole = canvas.getBoundingClientRect(), part = %s.getBoundingClientRect();
                  const copy = new OffscreenCanvas(2 * reach, 2 * reach).getContext("2d");
                  const [left, top] = [part.x - whole.x + part.width / 2, part.y - whole.y + part.height / 2].map(Math.floor);
                  copy.drawImage(canvas, reach - left, reach - top, canvas.clientWidth, canvas.clientHeight);
                  const { data } = copy.getImageData(0, 0, 2 * reach, 2 * reach);
                  const wanted = "%s".match(/../g).map((hex) => parseInt(hex, 16));
                  let count = 0;
                  for (let i = 0; i < data.length; i += 4) {
                    if (data[i + 3] && wanted.every((value, n) => Math.abs(data[i + n] - value) < 8)) count++;
                  }
                  return count; }""".formatted(canvas, reach, element, colour)).number();
    }

    /** The texts of the elements that match a selector. */
    List<String> texts(String selector) {
        return evaluate("$(" + Json.quote(selector) + ").map((node) => node.textContent)").items().stream()
                .map(Json::text)
                .toList();
    }

    void type(String keys) {
        act(
                "key",
                keys.chars()
                        .mapToObj(key -> Json.quote((char) key))
                        .flatMap(key -> Stream.of("keyDown", "keyUp")
                                .map(type -> "{\"type\": \"%s\", \"value\": %s}".formatted(type, key))));
    }

    void hold(char key, boolean down) {
        act(
                "key",
                Stream.of("{\"type\": \"%s\", \"value\": %s}".formatted(down ? "keyDown" : "keyUp", Json.quote(key))));
    }

    /** Puts two fingers on an element, and spreads them to twice their distance. */
    void spread(String selector) {
        String finger = """
                {"type": "pointer", "id": "finger%s", "parameters": {"pointerType": "touch"}, "actions": [
                 {"type": "pointerMove", "duration": 0, "x": %<s, "y": 0, "origin": %s}, {"type": "pointerDown", "button": 0},
                 {"type": "pointerMove", "duration": 0, "x": %1$s, "y": 0, "origin": "pointer"}, {"type": "pointerUp", "button": 0}]}""";
        send(
                "POST",
                "/actions",
                "{\"actions\": [%s, %s]}"
                        .formatted(finger.formatted(-30, find(selector)), finger.formatted(30, find(selector))));
    }

    void click(String selector) {
        drag(selector, 0, 0);
    }

    /** Presses in the middle of an element, and lets go so many pixels away. */
    void drag(String selector, int right, int down) {
        act(
                "pointer",
                Stream.of(
                        "{\"type\": \"pointerMove\", \"duration\": 0, \"x\": 0, \"y\": 0, \"origin\": " + find(selector)
                                + "}",
                        "{\"type\": \"pointerDown\", \"button\": 0}",
                        "{\"type\": \"pointerMove\", \"duration\": 0, \"origin\": \"pointer\", \"x\": " + right
                                + ", \"y\": " + down + "}",
                        "{\"type\": \"pointerUp\", \"button\": 0}"));
    }

    void wheel(String selector, int pixels) {
        act(
                "wheel",
                Stream.of("{\"type\": \"scroll\", \"x\": 0, \"y\": 0, \"deltaX\": 0, \"deltaY\": " + pixels
                        + ", \"origin\": " + find(selector) + "}"));
    }

    /** What has come to the console since the last call, uncaught errors and blocked requests included. */
    List<String> takeLog() {
        return send("POST", "/se/log", "{\"type\": \"browser\"}").items().stream()
                .map(entry -> entry.get("message").text())
                // WebGL in software remarks on its own speed.
                .filter(message -> !message.contains("GL Driver Message (OpenGL, Performance"))
                .toList();
    }

    private String find(String selector) {
        String key = "element-6066-11e4-a52e-4f735466cecf";
        Json found = evaluate("$(" + Json.quote(selector) + ")[0]");
        return "{" + Json.quote(key) + ": " + Json.quote(found.get(key).text()) + "}";
    }

    private void act(String device, Stream<String> steps) {
        send(
                "POST",
                "/actions",
                "{\"actions\": [{\"type\": \"%s\", \"id\": \"%<s\", \"actions\": [%s]}]}"
                        .formatted(device, steps.collect(Collectors.joining(","))));
    }

    private Json send(String method, String path, String body) {
        try {
            HttpURLConnection http =
                    (HttpURLConnection) URI.create(address + path).toURL().openConnection(Proxy.NO_PROXY);
            http.setRequestMethod(method);
            http.setReadTimeout(PATIENCE_MILLIS);
            if (!body.isEmpty()) {
                http.setDoOutput(true);
                try (OutputStream out = http.getOutputStream()) {
                    out.write(body.getBytes(UTF_8));
                }
            }
            if (http.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException(path + ": "
                        + Json.read(http.getErrorStream())
                                .get("value")
                                .get("message")
                                .text());
            }
            return Json.read(http.getInputStream()).get("value");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            send("DELETE", "", "");
        } finally {
            stopDriver();
        }
    }

    private void stopDriver() {
        List<ProcessHandle> started = driver.descendants().toList();
        started.forEach(ProcessHandle::destroyForcibly);
        driver.destroyForcibly().onExit().join();
    }
}
