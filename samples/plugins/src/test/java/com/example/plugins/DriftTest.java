package com.example.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import ac.motion.api.space.Frame;
import ac.motion.api.space.Position;
import ac.motion.api.spi.AdjustContext;
import org.junit.jupiter.api.Test;

/** The adjuster alone, with a fake for the body. */
class DriftTest {
    private final AdjustContext body = mock(AdjustContext.class);
    private final Drift drift = new Drift();

    @Test
    void blowsABodyThatFacesSouthToItsLeftUntilItLands() {
        when(body.position()).thenReturn(Position.of(0xA9B40013, 60, 60, 20, 180));
        when(body.inContact()).thenReturn(false, false, true);

        assertThat(step(1).x()).isCloseTo(-Drift.ACCELERATION, within(1e-5f));
        assertThat(step(1).x()).isCloseTo(-Drift.TOP_SPEED, within(1e-5f));
        assertThat(step(1).originLength()).isZero();
    }

    private Frame step(float seconds) {
        Frame offset = new Frame();
        drift.adjust(body, offset, seconds);
        return offset;
    }
}
