package ac.motion.cli.play;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import ac.motion.cli.viewer.Page;
import ac.motion.cli.viewer.Scenery;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves the page of {@code acmotion play} on loopback. For each frame the page posts its commands, and is answered with
 * the poses to draw. There is one game at a time, and it belongs to the page that started last.
 */
final class PlayServer implements AutoCloseable {
    private static final int LONGEST_BODY = 1 << 16;

    private static final class Reply {
        final int status;
        final String type;
        final byte[] body;

        Reply(int status, String type, byte[] body) {
            this.status = status;
            this.type = type;
            this.body = body;
        }

        static Reply text(int status, String text) {
            return new Reply(status, "text/plain; charset=utf-8", text.getBytes(UTF_8));
        }
    }

    private final Venue venue;
    private final Consumer<String> warnings;
    private final byte[] page;
    private final HttpServer http;
    private final ExecutorService connections = Executors.newCachedThreadPool();

    /** The one thread that owns the game's worlds. */
    private final ExecutorService owner = Executors.newSingleThreadExecutor();

    private @Nullable Seat seat;

    /** Starts to serve on a port, or on any free one for 0. */
    PlayServer(Venue venue, int port, Consumer<String> warnings) throws IOException {
        this.venue = venue;
        this.warnings = warnings;
        Scenery scenery = Scenery.around(Set.of(venue.start().cell()), venue.geometry(), warnings);
        try (Game game = new Game(venue)) {
            page = Page.play(json -> GameJson.writeSetting(game, scenery, json));
        }
        // Otherwise a reply's body waits 40 ms for its header to be acknowledged.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        http.createContext("/", this::serve);
        http.setExecutor(connections);
        http.start();
    }

    String address() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/";
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = isOwn(exchange)
                    ? answer(exchange)
                    : Reply.text(HTTP_FORBIDDEN, "This server answers only its own page, at " + address());
            exchange.getResponseHeaders().set("Content-Type", reply.type);
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
            exchange.getResponseHeaders().set("X-Frame-Options", "DENY");
            exchange.sendResponseHeaders(reply.status, reply.body.length);
            exchange.getResponseBody().write(reply.body);
        }
    }

    /**
     * Another site's script gives itself away by its origin or, if it has pointed its own name at this machine, by the
     * host. Any port will do, so that the page works through a tunnel.
     */
    private static boolean isOwn(HttpExchange exchange) {
        String host = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Host"), "");
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        return host.matches("(?i)(127\\.0\\.0\\.1|localhost)(:\\d+)?")
                && (origin == null || origin.equals("http://" + host));
    }

    private Reply answer(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(LONGEST_BODY + 1);
        if (body.length > LONGEST_BODY) {
            return Reply.text(HTTP_ENTITY_TOO_LARGE, "A request may have " + LONGEST_BODY + " bytes.");
        }
        String asker = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        return switch (exchange.getRequestMethod() + " "
                + exchange.getRequestURI().getPath()) {
            case "GET /" -> new Reply(HTTP_OK, "text/html; charset=utf-8", page);
            case "POST /start" -> asOwner(() -> start(asker));
            case "POST /frame" ->
                inGame(
                        asker,
                        taken -> frame(taken, new String(body, UTF_8).lines().toList()));
            case "GET /own.jsonl" -> inGame(asker, taken -> recording(taken, false));
            case "GET /watcher.jsonl" -> inGame(asker, taken -> recording(taken, true));
            default -> Reply.text(HTTP_NOT_FOUND, "The page is at " + address());
        };
    }

    private Reply start(String asker) throws IOException {
        leave();
        seat = new Seat(asker, venue);
        return frame(seat, List.of());
    }

    private static Reply frame(Seat taken, List<String> commands) throws IOException {
        for (int line = 0; line < commands.size(); line++) {
            try {
                taken.obey(commands.get(line));
            } catch (IllegalArgumentException e) {
                return Reply.text(HTTP_BAD_REQUEST, "Command " + (line + 1) + " was refused: " + e.getMessage());
            }
        }
        return new Reply(HTTP_OK, "application/json", GameJson.frame(taken.game()));
    }

    private static Reply recording(Seat taken, boolean ofWatcher) throws IOException {
        return new Reply(HTTP_OK, "application/jsonl", taken.game().recording(ofWatcher));
    }

    private Reply inGame(String asker, Request request) {
        return asOwner(() -> seat != null && seat.isOf(asker)
                ? request.answer(seat)
                : Reply.text(HTTP_CONFLICT, "Another page has taken the game over."));
    }

    private Reply asOwner(Callable<Reply> work) {
        try {
            return owner.submit(work).get();
        } catch (ExecutionException e) {
            warnings.accept("internal error: " + e.getCause());
            return Reply.text(HTTP_INTERNAL_ERROR, "The game has failed: " + e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Reply.text(HTTP_INTERNAL_ERROR, "The server is stopping.");
        }
    }

    private void leave() {
        if (seat != null) {
            seat.close();
            seat = null;
        }
    }

    @Override
    public void close() {
        http.stop(0);
        connections.shutdownNow();
        owner.execute(this::leave);
        owner.shutdown();
    }

    private interface Request {
        Reply answer(Seat taken) throws IOException;
    }
}
