package ac.motion.api.profile;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How entities are moved between server updates, and how an update is applied. Start from one of the four constants,
 * and change what you like with {@link #toBuilder()}.
 */
public final class Profile {
    /** The best picture, and the default. */
    public static final Profile SMOOTH = builder("smooth").build();

    /** Parity with the original client. */
    public static final Profile RETAIL = builder("retail")
            .locomotion(Locomotion.ANIMATION)
            .correction(Correction.QUEUE)
            .maxQuantum(0.2f)
            .wholeFrames(true)
            .keepsJumps(false)
            .hopsOnLanding(true)
            .keepsRetailFaults(true)
            .leashGrace(0)
            .build();

    /** For minimal clients and bots: a velocity between updates, and a snap at each. */
    public static final Profile DEAD_RECKON = builder("dead-reckon")
            .locomotion(Locomotion.PREDICTED_VELOCITY)
            .correction(Correction.SNAP)
            .build();

    /** The baseline: entities only move when an update comes. */
    public static final Profile SNAP = builder("snap")
            .locomotion(Locomotion.NONE)
            .correction(Correction.SNAP)
            .build();

    private final String name;
    private final Locomotion locomotion;
    private final Correction correction;
    private final float maxQuantum;
    private final boolean wholeFrames;
    private final float smoothingTime;
    private final boolean keepsJumps;
    private final boolean hopsOnLanding;
    private final boolean keepsRetailFaults;
    private final boolean learnsCoasting;
    private final float restTolerance;
    private final float maxPredictSeconds;
    private final float leashGrace;
    private final boolean capsRunSkill;

    private Profile(Builder builder) {
        name = builder.name;
        locomotion = builder.locomotion;
        correction = builder.correction;
        maxQuantum = builder.maxQuantum;
        wholeFrames = builder.wholeFrames;
        smoothingTime = builder.smoothingTime;
        keepsJumps = builder.keepsJumps;
        hopsOnLanding = builder.hopsOnLanding;
        keepsRetailFaults = builder.keepsRetailFaults;
        learnsCoasting = builder.learnsCoasting;
        restTolerance = builder.restTolerance;
        maxPredictSeconds = builder.maxPredictSeconds;
        leashGrace = builder.leashGrace;
        capsRunSkill = builder.capsRunSkill;
    }

    /** Starts from the defaults. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Starts from these values. */
    public Builder toBuilder() {
        return builder(name)
                .locomotion(locomotion)
                .correction(correction)
                .maxQuantum(maxQuantum)
                .wholeFrames(wholeFrames)
                .smoothingTime(smoothingTime)
                .keepsJumps(keepsJumps)
                .hopsOnLanding(hopsOnLanding)
                .keepsRetailFaults(keepsRetailFaults)
                .learnsCoasting(learnsCoasting)
                .restTolerance(restTolerance)
                .maxPredictSeconds(maxPredictSeconds)
                .leashGrace(leashGrace)
                .capsRunSkill(capsRunSkill);
    }

    /** Its name, for logs and displays. */
    public String name() {
        return name;
    }

    /** What moves an entity between updates. */
    public Locomotion locomotion() {
        return locomotion;
    }

    /** What a position update does. */
    public Correction correction() {
        return correction;
    }

    /** The longest substep in seconds, from 1/30 to 2. */
    public float maxQuantum() {
        return maxQuantum;
    }

    /**
     * Whether an animation's displacement comes in whole frames, as in retail, and not in proportion to the time
     * played.
     */
    public boolean wholeFrames() {
        return wholeFrames;
    }

    /** About how many seconds the gap to a carried target takes to close. At 0 it closes at the catch-up speed. */
    public float smoothingTime() {
        return smoothingTime;
    }

    /**
     * Whether a remote runner keeps the velocity of a vector update when it leaves the ground, and takes that of a
     * position in flight. In retail it does neither.
     */
    public boolean keepsJumps() {
        return keepsJumps;
    }

    /**
     * Whether every creature bounces off walkable ground after a hard landing, and so lands twice, as in retail. If
     * not, only a remote that lands on the move does, because its own client's hop is part of its path.
     */
    public boolean hopsOnLanding() {
        return hopsOnLanding;
    }

    /**
     * Whether the faults that follow from retail's own rules are kept, such as a body that hangs on a steep face which it
     * meets exactly head-on. The manual's pages on profiles and on collision list them.
     */
    public boolean keepsRetailFaults() {
        return keepsRetailFaults;
    }

    /**
     * With a carried target: whether a body goes on to where its sender's stopping animation will end. A stop that a
     * client made is taken to coast and one that a server made is not, until the entity's positions show otherwise. If
     * false, every stop ends at the position that came with it, until the next one arrives.
     */
    public boolean learnsCoasting() {
        return learnsCoasting;
    }

    /**
     * With a carried target: how many metres a body that has coasted to rest may stand from a later position, and be
     * left alone until it moves again. At 0 every position is shown exactly.
     *
     * @since 0.2.0
     */
    public float restTolerance() {
        return restTolerance;
    }

    /** For how many seconds dead reckoning goes on past the last update. */
    public float maxPredictSeconds() {
        return maxPredictSeconds;
    }

    /**
     * For how many seconds of travel after a server position the leash does not slow a remote body, unless the body
     * nears the leash's maximum. In retail it slows a fast runner between any two positions.
     */
    public float leashGrace() {
        return leashGrace;
    }

    /**
     * Whether every Run skill from 800 up gives a run rate of 4.5, as on ACE servers. In retail only a skill of exactly
     * 800 does. Set it as the server has it, or a player and its watchers disagree about its speed.
     *
     * @since 0.2.0
     */
    public boolean capsRunSkill() {
        return capsRunSkill;
    }

    /** The built-in profiles. */
    public static List<Profile> builtIn() {
        return List.of(SMOOTH, RETAIL, DEAD_RECKON, SNAP);
    }

    /** The built-in profile of this name, in any letter case. */
    public static Optional<Profile> find(String name) {
        return builtIn().stream()
                .filter(profile -> profile.name.equalsIgnoreCase(name))
                .findFirst();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Profile that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "Profile" + values();
    }

    private List<?> values() {
        return Arrays.asList(
                name,
                locomotion,
                correction,
                maxQuantum,
                wholeFrames,
                smoothingTime,
                keepsJumps,
                hopsOnLanding,
                keepsRetailFaults,
                learnsCoasting,
                restTolerance,
                maxPredictSeconds,
                leashGrace,
                capsRunSkill);
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private final String name;
        private Locomotion locomotion = Locomotion.ANIMATION_OR_STATE;
        private Correction correction = Correction.CARRIED_TARGET;
        private float maxQuantum = 0.1f;
        private boolean wholeFrames;
        private float smoothingTime = 0.2f;
        private boolean keepsJumps = true;
        private boolean hopsOnLanding;
        private boolean keepsRetailFaults;
        private boolean learnsCoasting = true;
        private float restTolerance = 0.45f;
        private float maxPredictSeconds = 1;
        private float leashGrace = 2.25f;
        private boolean capsRunSkill;

        private Builder(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        /** Sets {@link Profile#locomotion()}; {@code ANIMATION_OR_STATE} by default. */
        public Builder locomotion(Locomotion locomotion) {
            this.locomotion = Objects.requireNonNull(locomotion, "locomotion");
            return this;
        }

        /** Sets {@link Profile#correction()}; {@code CARRIED_TARGET} by default. */
        public Builder correction(Correction correction) {
            this.correction = Objects.requireNonNull(correction, "correction");
            return this;
        }

        /** Sets {@link Profile#maxQuantum()}; 0.1 by default. */
        public Builder maxQuantum(float maxQuantum) {
            this.maxQuantum = Require.within("maxQuantum", maxQuantum, 1 / 30f, 2);
            return this;
        }

        /** Sets {@link Profile#wholeFrames()}; false by default. */
        public Builder wholeFrames(boolean wholeFrames) {
            this.wholeFrames = wholeFrames;
            return this;
        }

        /** Sets {@link Profile#smoothingTime()}; 0.2 by default. */
        public Builder smoothingTime(float smoothingTime) {
            this.smoothingTime = Require.within("smoothingTime", smoothingTime, 0, 10);
            return this;
        }

        /** Sets {@link Profile#keepsJumps()}; true by default. */
        public Builder keepsJumps(boolean keepsJumps) {
            this.keepsJumps = keepsJumps;
            return this;
        }

        /** Sets {@link Profile#learnsCoasting()}; true by default. */
        public Builder learnsCoasting(boolean learnsCoasting) {
            this.learnsCoasting = learnsCoasting;
            return this;
        }

        /**
         * Sets {@link Profile#restTolerance()}; 0.45 by default.
         *
         * @since 0.2.0
         */
        public Builder restTolerance(float restTolerance) {
            this.restTolerance = Require.within("restTolerance", restTolerance, 0, 10);
            return this;
        }

        /** Sets {@link Profile#keepsRetailFaults()}; false by default. */
        public Builder keepsRetailFaults(boolean keepsRetailFaults) {
            this.keepsRetailFaults = keepsRetailFaults;
            return this;
        }

        /** Sets {@link Profile#hopsOnLanding()}; false by default. */
        public Builder hopsOnLanding(boolean hopsOnLanding) {
            this.hopsOnLanding = hopsOnLanding;
            return this;
        }

        /**
         * Sets {@link Profile#capsRunSkill()}; false by default.
         *
         * @since 0.2.0
         */
        public Builder capsRunSkill(boolean capsRunSkill) {
            this.capsRunSkill = capsRunSkill;
            return this;
        }

        /** Sets {@link Profile#maxPredictSeconds()}; 1 by default. */
        public Builder maxPredictSeconds(float maxPredictSeconds) {
            this.maxPredictSeconds = Require.within("maxPredictSeconds", maxPredictSeconds, 0, 3600);
            return this;
        }

        /** Sets {@link Profile#leashGrace()}; 2.25 by default, which outlasts one lost position at one a second. */
        public Builder leashGrace(float leashGrace) {
            this.leashGrace = Require.within("leashGrace", leashGrace, 0, 3600);
            return this;
        }

        /** The immutable result. */
        public Profile build() {
            return new Profile(this);
        }
    }
}
