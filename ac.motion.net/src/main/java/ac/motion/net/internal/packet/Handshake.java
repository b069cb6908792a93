package ac.motion.net.internal.packet;

/** What a server gives a client at the start of a connection. Retail: ConnectRequest. */
record Handshake(int clientId, int serverSeed, int clientSeed) {}
