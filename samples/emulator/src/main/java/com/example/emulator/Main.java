package com.example.emulator;

import ac.motion.api.asset.AssetException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Runs the server until it is killed, or sends a visitor through it. */
public final class Main {
    private static final String USAGE = "usage: serve DAT_FOLDER SAVE_FOLDER PORT | visit DAT_FOLDER CHARACTER PORT";

    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        boolean serves = args.length == 4 && args[0].equals("serve");
        boolean visits = args.length == 4 && args[0].equals("visit") && args[2].matches("\\d{1,4}");
        if (!(serves || visits) || !args[3].matches("\\d{1,5}")) {
            System.err.println(USAGE);
            System.exit(2);
        }
        try {
            if (serves) {
                serve(Path.of(args[1]), Path.of(args[2]), Integer.parseInt(args[3]));
            } else {
                visit(Path.of(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[3]));
            }
        } catch (IOException | AssetException | IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private static void serve(Path files, Path saves, int port) throws IOException {
        Consumer<String> log = System.out::println;
        try (ZoneServer server = new ZoneServer(files, saves, port, log)) {
            log.accept("listening on port " + server.port());
            server.receiveUntilClosed();
        }
    }

    private static void visit(Path files, int character, int port) throws IOException, InterruptedException {
        try (Visitor visitor = new Visitor(files, character, port)) {
            visitor.awaitLogin();
            System.out.println("logged in at " + visitor.place());
            visitor.goThrough(ZonePlan.of(visitor.place()).portal());
            System.out.println("went through the portal to " + visitor.place() + ", and sees " + visitor.names());
        }
    }
}
