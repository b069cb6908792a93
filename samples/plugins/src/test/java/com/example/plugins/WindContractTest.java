package com.example.plugins;

import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.conformance.ContributorContract;

class WindContractTest implements ContributorContract {
    @Override
    public AdjustOffsetContributor provider() {
        return new Wind();
    }
}
