package ac.motion.api.asset;

import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A kind of body: its size, its collision shapes and its parts. Lengths are metres at scale 1, in its own axes. */
public final class Setup {
    /** The key of the pose in which things that never move are placed. */
    public static final int RESTING = 0x65;

    static final int MAX_PARTS = 4096;

    private final int id;
    private final float height;
    private final float radius;
    private final float stepUpHeight;
    private final float stepDownHeight;
    private final boolean allowsFreeHeading;
    private final int defaultTable;
    private final @Nullable Animation defaultAnimation;
    private final List<Sphere> spheres;
    private final List<Cylinder> cylinders;
    private final Sphere sortingSphere;
    private final List<Mesh> parts;
    private final List<Vector3fc> partScales;
    private final boolean hasPhysicsTree;
    private final KeyTable<List<FrameView>> placements;
    private final KeyTable<HoldingLocation> holdingLocations;

    private Setup(Builder builder) {
        id = builder.id;
        height = builder.height;
        radius = builder.radius;
        stepUpHeight = builder.stepUpHeight;
        stepDownHeight = builder.stepDownHeight;
        allowsFreeHeading = builder.allowsFreeHeading;
        defaultTable = builder.defaultTable;
        defaultAnimation = builder.defaultAnimation;
        spheres = List.copyOf(builder.spheres);
        cylinders = List.copyOf(builder.cylinders);
        sortingSphere = builder.sortingSphere;
        parts = List.copyOf(builder.parts);
        partScales = List.copyOf(builder.partScales);
        hasPhysicsTree = parts.stream().anyMatch(part -> part.physicsTree() != null);
        placements = new KeyTable<>(builder.placements);
        holdingLocations = new KeyTable<>(builder.holdingLocations);
    }

    /** Starts a setup with no size, shapes or parts. */
    public static Builder builder(int id) {
        return new Builder(id);
    }

    /** The body that is just one mesh, at its origin. */
    public static Setup ofMesh(int id, Mesh mesh) {
        Builder builder = builder(id).addPart(mesh).placement(0, List.of(new Frame()));
        Sphere ball = mesh.ball();
        return (ball == null ? builder : builder.sortingSphere(ball)).build();
    }

    /** The setup's id. */
    public int id() {
        return id;
    }

    /** The height that distances between bodies are measured with. */
    public float height() {
        return height;
    }

    /** The radius that distances between bodies are measured with. */
    public float radius() {
        return radius;
    }

    /** The highest step that the body climbs. */
    public float stepUpHeight() {
        return stepUpHeight;
    }

    /** The deepest step that the body takes without falling. */
    public float stepDownHeight() {
        return stepDownHeight;
    }

    /** Whether the body turns even when its move is blocked. */
    public boolean allowsFreeHeading() {
        return allowsFreeHeading;
    }

    /** The id of the motion table for an entity that names none, or 0. */
    public int defaultTable() {
        return defaultTable;
    }

    /** The animation that the body plays from the start, if any. */
    public @Nullable Animation defaultAnimation() {
        return defaultAnimation;
    }

    /** The collision spheres. A moving body is swept as the first two. */
    public List<Sphere> spheres() {
        return spheres;
    }

    /** The upright cylinders, which others meet in place of the spheres. */
    public List<Cylinder> cylinders() {
        return cylinders;
    }

    /** A sphere around the whole body. */
    public Sphere sortingSphere() {
        return sortingSphere;
    }

    /** How many parts there are. */
    public int partCount() {
        return parts.size();
    }

    /** A part's mesh; {@link Mesh#EMPTY} if that is missing. */
    public Mesh part(int part) {
        return parts.get(part);
    }

    /** A part's default scale along each axis. Collision uses z for all three, and it may be 0 or negative. */
    public Vector3fc partScale(int part) {
        return partScales.get(part);
    }

    /** Whether any part has a physics tree. */
    public boolean hasPhysicsTree() {
        return hasPhysicsTree;
    }

    /** A part's frame in a still pose, or in pose 0 if there is no such key. Null if that does not pose the part. */
    public @Nullable FrameView placementFrame(int key, int part) {
        List<FrameView> own = placements.get(key);
        List<FrameView> pose = own != null ? own : placements.get(0);
        return pose != null && part >= 0 && part < pose.size() ? pose.get(part) : null;
    }

    /** Where something held under this key is attached, or null. */
    public @Nullable HoldingLocation holdingLocation(int key) {
        return holdingLocations.get(key);
    }

    @Override
    public String toString() {
        return "Setup " + CellId.format(id);
    }

    /** Collects a setup's data. */
    public static final class Builder {
        private final int id;
        private final List<Sphere> spheres = new ArrayList<>();
        private final List<Cylinder> cylinders = new ArrayList<>();
        private final List<Mesh> parts = new ArrayList<>();
        private final List<Vector3fc> partScales = new ArrayList<>();
        private final Map<Long, List<FrameView>> placements = new HashMap<>();
        private final Map<Long, HoldingLocation> holdingLocations = new HashMap<>();
        private float height;
        private float radius;
        private float stepUpHeight;
        private float stepDownHeight;
        private boolean allowsFreeHeading;
        private int defaultTable;
        private @Nullable Animation defaultAnimation;
        private Sphere sortingSphere = Sphere.of(0, 0, 0, 0);

        private Builder(int id) {
            this.id = id;
        }

        /** Sets {@link Setup#height}. */
        public Builder height(float metres) {
            height = Checks.number("the height", metres);
            return this;
        }

        /** Sets {@link Setup#radius}. */
        public Builder radius(float metres) {
            radius = Checks.notNegative("the radius", metres);
            return this;
        }

        /** Sets {@link Setup#stepUpHeight}. */
        public Builder stepUpHeight(float metres) {
            stepUpHeight = Checks.number("the step-up height", metres);
            return this;
        }

        /** Sets {@link Setup#stepDownHeight}. */
        public Builder stepDownHeight(float metres) {
            stepDownHeight = Checks.number("the step-down height", metres);
            return this;
        }

        /** Sets {@link Setup#allowsFreeHeading}. */
        public Builder allowsFreeHeading(boolean allows) {
            allowsFreeHeading = allows;
            return this;
        }

        /** Sets {@link Setup#defaultTable}. */
        public Builder defaultTable(int tableId) {
            defaultTable = tableId;
            return this;
        }

        /** Sets {@link Setup#defaultAnimation}. */
        public Builder defaultAnimation(@Nullable Animation animation) {
            defaultAnimation = animation;
            return this;
        }

        /** Adds a collision sphere: first the foot, then the head. */
        public Builder addSphere(Sphere sphere) {
            spheres.add(sphere);
            return this;
        }

        /** Adds a cylinder. */
        public Builder addCylinder(Cylinder cylinder) {
            cylinders.add(cylinder);
            return this;
        }

        /** Sets {@link Setup#sortingSphere}. */
        public Builder sortingSphere(Sphere sphere) {
            sortingSphere = Objects.requireNonNull(sphere);
            return this;
        }

        /** Adds a part at scale 1. */
        public Builder addPart(Mesh mesh) {
            return addPart(mesh, 1, 1, 1);
        }

        /** Adds a part with a default scale; there can be 4,096. */
        public Builder addPart(Mesh mesh, float scaleX, float scaleY, float scaleZ) {
            Checks.between("the number of parts", parts.size() + 1, 1, MAX_PARTS);
            partScales.add(Checks.vector("a part's scale", scaleX, scaleY, scaleZ));
            parts.add(mesh);
            return this;
        }

        /** Sets a still pose: one frame for each part, relative to the body. */
        public Builder placement(int key, List<? extends FrameView> partFrames) {
            placements.put(
                    (long) key,
                    partFrames.stream()
                            .map(frame -> Checks.frame("a placement frame", frame))
                            .toList());
            return this;
        }

        /** Sets where something held under this key is attached. */
        public Builder holdingLocation(int key, HoldingLocation location) {
            holdingLocations.put((long) key, location);
            return this;
        }

        /** Makes the setup. */
        public Setup build() {
            return new Setup(this);
        }
    }
}
