package com.example.client;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;

/** Runs the client against the pretend server for three seconds, and prints what it would draw. */
public final class Main {
    private static final double SECONDS = 3;
    private static final long FRAME_MILLIS = 16;

    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        run(SECONDS, System.out);
    }

    /** The host reads the clock. The world never does. */
    static void run(double duration, PrintStream out) throws IOException, InterruptedException {
        try (Client client = new Client();
                PretendServer server = new PretendServer(client.address())) {
            out.println("Listening on " + client.address());
            Client.Renderer renderer = (entity, position, rotation) -> out.printf(
                    Locale.ROOT, "%08X at %.2f %.2f: %s%n", entity.id(), position.x, position.y, entity.forward());
            long last = System.nanoTime();
            for (double played = 0; played < duration; ) {
                Thread.sleep(FRAME_MILLIS);
                long now = System.nanoTime();
                double seconds = (now - last) / 1e9;
                server.frame(seconds);
                client.receive();
                client.frame(seconds, renderer);
                played += seconds;
                last = now;
            }
        }
    }
}
