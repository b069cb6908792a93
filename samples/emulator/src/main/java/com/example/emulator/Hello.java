package com.example.emulator;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * This server's one datagram of its own: {@code hello} and a character's number. It logs a client in, and sent every
 * second it keeps it so. There is no password, which is why the server listens on loopback alone.
 */
final class Hello {
    private static final Pattern FORMAT = Pattern.compile("hello (\\d{1,4})");

    private Hello() {}

    static ByteBuffer of(int character) {
        return StandardCharsets.US_ASCII.encode("hello " + character);
    }

    static OptionalInt characterIn(ByteBuffer datagram) {
        Matcher hello = FORMAT.matcher(StandardCharsets.US_ASCII.decode(datagram.duplicate()));
        return hello.matches() ? OptionalInt.of(Integer.parseInt(hello.group(1))) : OptionalInt.empty();
    }
}
