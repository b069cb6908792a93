package ac.motion.net.internal.capture;

import org.jspecify.annotations.Nullable;

/** The traffic that a user asked for. A port of 0 stands for any. */
public record WantedTraffic(int serverPort, @Nullable Endpoint client) {
    private static final int FIRST_USUAL_PORT = 9000;
    private static final int LAST_USUAL_PORT = 10013;

    boolean isServerPort(int port) {
        return serverPort == 0
                ? port >= FIRST_USUAL_PORT && port <= LAST_USUAL_PORT
                : port == serverPort || port == serverPort + 1;
    }

    boolean allows(Endpoint candidate) {
        return client == null
                || (client.address() == candidate.address()
                        && (client.port() == 0 || client.port() == candidate.port()));
    }

    /** Words to follow "packets". */
    String describe() {
        return (client == null ? "" : " of the client " + client) + (serverPort == 0 ? "" : " on port " + serverPort);
    }
}
