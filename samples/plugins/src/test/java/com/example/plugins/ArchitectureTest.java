package com.example.plugins;

import ac.motion.conformance.PluginRules;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    @Test
    void keepsToTheArchitecture() {
        PluginRules.check("com.example.plugins");
    }
}
