package ac.motion.api.asset;

import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.ReadOnlyPose;

/** The rule by which one kind of tree or rock is scattered around a terrain vertex. Retail: {@code ObjectDesc}. */
public final class SceneObject {
    private final int setupId;
    private final FrameView baseFrame;
    private final float frequency;
    private final float displaceX;
    private final float displaceY;
    private final float minScale;
    private final float maxScale;
    private final float maxRotation;
    private final float minSlope;
    private final float maxSlope;
    private final boolean aligned;
    private final boolean serverSpawned;

    private SceneObject(Builder builder) {
        setupId = builder.setupId;
        baseFrame = builder.baseFrame;
        frequency = builder.frequency;
        displaceX = builder.displaceX;
        displaceY = builder.displaceY;
        minScale = builder.minScale;
        maxScale = builder.maxScale;
        maxRotation = builder.maxRotation;
        minSlope = builder.minSlope;
        maxSlope = builder.maxSlope;
        aligned = builder.aligned;
        serverSpawned = builder.serverSpawned;
    }

    /** Starts a rule that puts this body on every vertex, unturned, at scale 1 and on any slope. */
    public static Builder builder(int setupId) {
        return new Builder(setupId);
    }

    /** The body, for {@link GeometrySource#setup}. */
    public int setupId() {
        return setupId;
    }

    /** Its frame relative to the vertex, before it is displaced and turned. */
    public FrameView baseFrame() {
        return baseFrame;
    }

    /** The share of vertices that get one, 0 to 1. */
    public float frequency() {
        return frequency;
    }

    /** The greatest displacement in x, in metres. */
    public float displaceX() {
        return displaceX;
    }

    /** The greatest displacement in y, in metres. */
    public float displaceY() {
        return displaceY;
    }

    /** The least scale, which may be 0. */
    public float minScale() {
        return minScale;
    }

    /** The greatest scale. */
    public float maxScale() {
        return maxScale;
    }

    /** The greatest heading, in degrees. */
    public float maxRotation() {
        return maxRotation;
    }

    /** The least z of the ground's normal that it stands on. */
    public float minSlope() {
        return minSlope;
    }

    /** The greatest z of the ground's normal that it stands on. */
    public float maxSlope() {
        return maxSlope;
    }

    /** Whether it faces uphill. */
    public boolean aligned() {
        return aligned;
    }

    /** Whether the server creates it as an entity, so that it is not placed as scenery. Retail: a weenie object. */
    public boolean serverSpawned() {
        return serverSpawned;
    }

    /** Collects a rule's data. */
    public static final class Builder {
        private final int setupId;
        private FrameView baseFrame = new ReadOnlyPose(new Pose());
        private float frequency = 1;
        private float displaceX;
        private float displaceY;
        private float minScale = 1;
        private float maxScale = 1;
        private float maxRotation;
        private float minSlope;
        private float maxSlope = 1;
        private boolean aligned;
        private boolean serverSpawned;

        private Builder(int setupId) {
            this.setupId = setupId;
        }

        /** Sets {@link SceneObject#baseFrame}. */
        public Builder baseFrame(FrameView frame) {
            baseFrame = Checks.frame("the base frame", frame);
            return this;
        }

        /** Sets {@link SceneObject#frequency}. */
        public Builder frequency(float share) {
            frequency = Checks.number("the frequency", share);
            return this;
        }

        /** Sets the greatest displacements, in metres. */
        public Builder displace(float x, float y) {
            displaceX = Checks.number("the displacement", x);
            displaceY = Checks.number("the displacement", y);
            return this;
        }

        /** Sets the least and the greatest scale. */
        public Builder scale(float min, float max) {
            minScale = Checks.notNegative("the least scale", min);
            maxScale = Checks.notNegative("the greatest scale", max);
            return this;
        }

        /** Sets {@link SceneObject#maxRotation}. */
        public Builder maxRotation(float degrees) {
            maxRotation = Checks.number("the greatest rotation", degrees);
            return this;
        }

        /** Sets the least and the greatest z of the ground's normal. */
        public Builder slope(float min, float max) {
            minSlope = Checks.number("the least slope", min);
            maxSlope = Checks.number("the greatest slope", max);
            return this;
        }

        /** Sets {@link SceneObject#aligned}. */
        public Builder aligned(boolean facesUphill) {
            aligned = facesUphill;
            return this;
        }

        /** Sets {@link SceneObject#serverSpawned}. */
        public Builder serverSpawned(boolean spawned) {
            serverSpawned = spawned;
            return this;
        }

        /** Makes the rule. */
        public SceneObject build() {
            return new SceneObject(this);
        }
    }
}
