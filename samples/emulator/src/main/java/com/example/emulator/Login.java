package com.example.emulator;

import java.net.SocketAddress;

/** Who sent a packet. The server knows that from the connection, so a client cannot speak for another's player. */
final class Login extends SocketAddress {
    private static final long serialVersionUID = 1;

    private final int player;

    Login(int player) {
        this.player = player;
    }

    int player() {
        return player;
    }
}
