package ac.motion.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.cli.Run;
import ac.motion.cli.viewer.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command's server, asked as its page asks it. */
class PlayCommandTest {
    private static ServedGame served;

    @BeforeAll
    static void serve() throws IOException {
        served = new ServedGame();
    }

    @AfterAll
    static void stop() throws InterruptedException {
        served.close();
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:1234, , 200",
        "localhost:1234, http://localhost:1234, 200",
        "game.example:1234, , 403",
        "localhost.game.example, , 403",
        "127.0.0.1:1234, http://game.example, 403",
        "127.0.0.1:1234, http://127.0.0.1:1235, 403",
        "127.0.0.1:1234, null, 403"
    })
    void answersOnlyItsOwnPage(String host, String origin, int status) throws IOException {
        String headers = "Host: " + host + "\r\n" + (origin == null ? "" : "Origin: " + origin + "\r\n");
        assertThat(ask(served, "POST /start?a", headers, "")).startsWith("HTTP/1.1 " + status);
        assertThat(ask(served, "GET /", headers, "")).startsWith("HTTP/1.1 " + status);
    }

    @Test
    void explainsAPortThatIsTakenAndOptionsThatMakeNoSense() {
        assertThat(served.address()).matches("http://127\\.0\\.0\\.1:\\d+/");
        int port = URI.create(served.address()).getPort();
        Run.of("play", "--no-open", "--port", port).assertFails(1, "cannot serve on port " + port);
        Run.of("play", "--port", 70_000).assertFails(2, "from 0 to 65535");
        Run.of("play", "--dat", Run.DAT, "--at", "here").assertFails(2, "is not like");
        Run.of("play", "--dat", Run.DAT, "--at", "0x11110001,1,1,1").assertFails(1, "no cell 0x11110001");
        Run.of("play", "--dat", Run.DAT, "--at", "0x01AB0100,20,-20,0").assertFails(1, "no room to stand");
    }

    @ParameterizedTest
    @CsvSource({"5", "x wait", "NaN wait", "5 fly", "5 press", "5 press Nothing", "5 link 1 2 300 4"})
    void refusesACommandThatMakesNoSenseAndPlaysOn(String command) throws IOException {
        ask("POST /start?a", "");
        assertThat(ask("POST /frame?a", "0 wait\n" + command))
                .startsWith("HTTP/1.1 400")
                .contains("Command 2");
        assertThat(ask("POST /frame?a", "10 wait")).startsWith("HTTP/1.1 200");
    }

    @Test
    void theGameBelongsToThePageThatStartedLast() throws IOException {
        ask("POST /start?a", "");
        ask("POST /start?b", "");
        assertThat(ask("POST /frame?a", "0 wait")).startsWith("HTTP/1.1 409");
        assertThat(ask("POST /frame?b", "0 wait")).startsWith("HTTP/1.1 200");
    }

    @Test
    void aRecordingReplaysInTheYardToWhereTheRunEnded(@TempDir Path folder) throws IOException {
        ask("POST /start?a", "");
        // The wall of the house stops the run, so a replay with no yard would end elsewhere.
        StringBuilder commands =
                new StringBuilder("0 hunt 0\n0 press TurnLeft\n60 release TurnLeft\n60 press WalkForward\n");
        for (int millis = 500; millis <= 5000; millis += 250) {
            commands.append(millis).append(" wait\n");
        }
        Json player = json(ask("POST /frame?a", commands.toString()))
                .get("worlds")
                .get(0)
                .get(0);
        double north = player.get("y").number() % 192;
        assertThat(north).isBetween(73.0, 73.8);

        for (String whose : List.of("own", "watcher")) {
            Path file =
                    Files.writeString(folder.resolve(whose + ".jsonl"), body(ask("GET /" + whose + ".jsonl?a", "")));
            Run replay = Run.of("replay", file, "--trace", "-");
            List<String> rows = replay.out()
                    .lines()
                    .filter(row -> row.contains("0x50000001"))
                    .toList();
            List<String> columns =
                    List.of(replay.out().lines().findFirst().orElseThrow().split(","));
            assertThat(Double.parseDouble(rows.get(rows.size() - 1).split(",")[columns.indexOf("y")]))
                    .isCloseTo(north, within(whose.equals("own") ? 0.001 : 0.3));
            assertThat(replay.err()).doesNotContain("warning");
        }
    }

    @Test
    void playsInTheGameFilesWithTheirOwnFigure() throws IOException, InterruptedException {
        try (ServedGame inFiles = new ServedGame("--dat", Run.DAT.toString(), "--at", "0x01AB0100,10,-10,0.005")) {
            Json own = json(ask(inFiles, "POST /start?a", "Host: localhost\r\n", ""))
                    .get("worlds")
                    .get(0);
            assertThat(own.items()).hasSize(3);
            assertThat(own.get(0).get("parts").items()).hasSize(34 * 7);
        }
    }

    private static String ask(String request, String body) throws IOException {
        return ask(served, request, "Host: localhost\r\n", body);
    }

    /** By hand, since Java's own clients choose the Host themselves. */
    private static String ask(ServedGame game, String request, String headers, String body) throws IOException {
        URI address = URI.create(game.address());
        String head = request + " HTTP/1.1\r\n" + headers + "Connection: close\r\nContent-Length: " + body.length();
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static String body(String response) {
        return response.split("\r\n\r\n", 2)[1];
    }

    private static Json json(String response) throws IOException {
        return Json.read(new ByteArrayInputStream(body(response).getBytes(UTF_8)));
    }
}
