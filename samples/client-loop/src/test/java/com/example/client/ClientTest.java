package com.example.client;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.space.PositionView;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ClientTest {
    private static final double FRAME = 1.0 / 60;

    @Test
    @Timeout(60)
    void drawsTheRunnerWhereTheServerHasIt() throws IOException, InterruptedException {
        List<Vector3d> drawn = new ArrayList<>();
        try (Client client = new Client();
                PretendServer server = new PretendServer(client.address())) {
            for (int frame = 0; frame < 300; frame++) {
                int inFlight = server.frame(FRAME);
                while ((inFlight -= client.receive()) > 0) {
                    Thread.sleep(1);
                }
                client.frame(FRAME, (entity, position, rotation) -> drawn.add(new Vector3d(position)));
            }

            // The picture trails by a tick at most, in which a runner covers 0.13 m.
            PositionView truth = server.runner().position();
            assertThat(drawn).hasSize(300);
            assertThat(drawn.get(299).distance(truth.worldX(), truth.worldY(), truth.z()))
                    .isLessThan(0.2);
            assertThat(drawn.get(299).distance(drawn.get(0))).isGreaterThan(10);
        }
    }

    @Test
    void theProgramListensOnTheLoopbackAddress() throws IOException, InterruptedException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        Main.run(0.01, new PrintStream(out, true, StandardCharsets.UTF_8));

        assertThat(out.toString(StandardCharsets.UTF_8))
                .contains(InetAddress.getLoopbackAddress().getHostAddress());
    }
}
