package com.example.plugins;

import ac.motion.api.spi.MotionTableProvider;
import ac.motion.conformance.MotionTableProviderContract;
import java.util.List;

class SnailContractTest implements MotionTableProviderContract {
    @Override
    public MotionTableProvider provider() {
        return new SnailTables();
    }

    @Override
    public List<Integer> tableIds() {
        return List.of(SnailTables.SNAIL);
    }
}
