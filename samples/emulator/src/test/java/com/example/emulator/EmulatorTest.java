package com.example.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.TransportDecoder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EmulatorTest {
    @Test
    void aMonsterChasesAPlayerWhoseReportsComeNear() {
        List<MotionEvent> sent = new ArrayList<>();
        try (Emulator emulator = new Emulator()) {
            Entity near = emulator.addMonster(Main.at(40, 20));
            Entity far = emulator.addMonster(Main.at(40, 60));
            Login player = emulator.logIn(Main.at(20, 20));

            emulator.receive(player, new byte[] {1, 2, 3});
            emulator.receive(player, ReportDecoder.encode(Main.at(32, 20)));
            for (int tick = 0; tick < 240; tick++) {
                emulator.tick(sent::add);
            }

            assertThat(near.position().distanceTo(Main.at(32, 20))).isLessThan(2);
            assertThat(far.position().distanceTo(Main.at(40, 60))).isZero();
            assertThat(sent)
                    .filteredOn(MovementUpdate.class::isInstance)
                    .map(MotionEvent::id)
                    .containsOnly(near.id());
        }
    }

    @Test
    void theGamesOwnTransportsAreAbsent() {
        assertThat(MotionWorld.builder().providers())
                .filteredOn(TransportDecoder.class::isInstance)
                .map(Provider::id)
                .containsExactly(ReportDecoder.ID);
    }

    @Test
    void theProgramRuns() {
        assertThat(Main.run()).matches("[1-9]\\d of 1000 monsters gave chase.*");
    }
}
