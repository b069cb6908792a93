package com.example.consumer;

import ac.motion.api.MotionWorld;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.conformance.CallOrderContract;
import ac.motion.conformance.PluginRules;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The conformance kit works as a project's only test dependency. */
class KitTest implements CallOrderContract {
    @Override
    public List<AdjustOffsetContributor> contributors() {
        return MotionWorld.builder().providers().stream()
                .filter(AdjustOffsetContributor.class::isInstance)
                .map(AdjustOffsetContributor.class::cast)
                .toList();
    }

    @Test
    void keepsToTheArchitecture() {
        PluginRules.check("com.example.consumer");
    }
}
