package com.example.emulator;

import ac.motion.api.spi.TransportDecoder;
import ac.motion.conformance.PluginRules;
import ac.motion.conformance.TransportDecoderContract;
import java.net.SocketAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportDecoderTest implements TransportDecoderContract {
    @Override
    public TransportDecoder provider() {
        return new ReportDecoder();
    }

    @Override
    public List<byte[]> samples() {
        return List.of(ReportDecoder.encode(Main.at(1, 2)), ReportDecoder.encode(Main.at(30, 40)));
    }

    @Override
    public SocketAddress source() {
        return new Login(1);
    }

    @Test
    void keepsToTheArchitecture() {
        PluginRules.check("com.example.emulator");
    }
}
