package com.example.plugins;

import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/** How fast the wind is carrying one body. */
final class Drift implements OffsetAdjuster {
    static final float ACCELERATION = 2;
    static final float TOP_SPEED = 3;

    private final Vector3f scratch = new Vector3f();
    private float speed;

    @Override
    public void adjust(AdjustContext body, Frame offset, float dt) {
        speed = body.inContact() ? 0 : Math.min(TOP_SPEED, speed + ACCELERATION * dt);
        // The wind blows in the world's axes, and the offset is in the body's own.
        body.position().toOwnAxes(speed * dt, 0, 0, scratch);
        offset.translate(scratch.x, scratch.y, scratch.z);
    }

    @Override
    public OffsetAdjuster copy() {
        Drift copy = new Drift();
        copy.speed = speed;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        hash.add(speed);
    }
}
