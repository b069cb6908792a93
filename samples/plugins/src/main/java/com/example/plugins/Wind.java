package com.example.plugins;

import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** Blows airborne bodies to the east. It runs last in its stage, so that a sticker or a leash can overrule it. */
@AutoService(AdjustOffsetContributor.class)
@Contributes(stage = Stage.INTERP, priority = -1)
public final class Wind implements AdjustOffsetContributor {
    @Override
    public String id() {
        return "wind";
    }

    @Override
    public PerEntity<OffsetAdjuster> open(WorldContext world) {
        return Drift::new;
    }
}
