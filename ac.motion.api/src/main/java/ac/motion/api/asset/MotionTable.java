package ac.motion.api.asset;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says what a kind of creature plays for each command. Retail: {@code CMotionTable}.
 *
 * <p>Every look-up gives null if the table has no such entry. {@link MotionCommand#INVALID} stands for "any": as a
 * modifier's style, and as the substate that a link leaves.
 */
public final class MotionTable {
    private final int id;
    private final MotionCommand defaultStyle;
    private final KeyTable<MotionCommand> defaultSubstates;
    private final KeyTable<MotionData> cycles;
    private final KeyTable<MotionData> modifiers;
    private final KeyTable<MotionData> links;
    private final float runSpeed;

    private MotionTable(Builder builder) {
        id = builder.id;
        defaultStyle = builder.defaultStyle;
        defaultSubstates = new KeyTable<>(builder.defaultSubstates);
        cycles = new KeyTable<>(builder.cycles);
        modifiers = new KeyTable<>(builder.modifiers);
        links = new KeyTable<>(builder.links);
        runSpeed = (float) builder.cycles.entrySet().stream()
                .filter(cycle -> (cycle.getKey() & 0xFFFF) == (MotionCommand.RUN_FORWARD.value() & 0xFFFF))
                .mapToDouble(cycle -> cycle.getValue().forwardSpeed())
                .max()
                .orElse(0);
    }

    /** Starts an empty table. */
    public static Builder builder(int id, MotionCommand defaultStyle) {
        return new Builder(id, defaultStyle);
    }

    /** The table's id. */
    public int id() {
        return id;
    }

    /** The stance that an entity starts in. */
    public MotionCommand defaultStyle() {
        return defaultStyle;
    }

    /** What an entity does in a stance when it is told nothing else. */
    public @Nullable MotionCommand defaultSubstate(MotionCommand style) {
        return defaultSubstates.get(style.value());
    }

    /** The loop of a substate in exactly this stance. */
    public @Nullable MotionData cycle(MotionCommand style, MotionCommand substate) {
        return cycles.get(key(style, substate));
    }

    /** What a modifier adds in this stance or, failing that, in any stance. */
    public @Nullable MotionData modifier(MotionCommand style, MotionCommand modifier) {
        MotionData own = modifiers.get(key(style, modifier));
        return own != null ? own : modifiers.get(key(MotionCommand.INVALID, modifier));
    }

    /**
     * What plays once between a substate and another substate, an action or a stance. There is no fallback: ask for
     * the link from anywhere with {@link MotionCommand#INVALID} as {@code from}.
     */
    public @Nullable MotionData link(MotionCommand style, MotionCommand from, MotionCommand to) {
        return links.get(linkKey(key(style, from), to));
    }

    /**
     * The animation with an id, if any cycle or link plays it. It searches the whole table.
     *
     * @since 0.2.0
     */
    public @Nullable Animation animation(int animationId) {
        return Stream.concat(cycles.values().stream(), links.values().stream())
                .flatMap(data -> data.animations().stream())
                .map(AnimationRange::animation)
                .filter(animation -> animation != null && animation.id() == animationId)
                .findFirst()
                .orElse(null);
    }

    /**
     * The metres a second that the run of its fastest stance covers, at speed 1 and scale 1; 0 if it has no run.
     *
     * @since 0.2.0
     */
    public float runSpeed() {
        return runSpeed;
    }

    @Override
    public String toString() {
        return "MotionTable " + CellId.format(id);
    }

    private static int key(MotionCommand style, MotionCommand command) {
        return (style.value() << 16) | (command.value() & 0xFFFFFF);
    }

    private static long linkKey(int key, MotionCommand to) {
        return ((long) key << 32) | Integer.toUnsignedLong(to.value());
    }

    /**
     * Collects a table's entries; a later one replaces an earlier one with the same key. Where a method takes a {@code
     * key}, that is a stance and a command packed as in the game's files.
     */
    public static final class Builder {
        private final int id;
        private final MotionCommand defaultStyle;
        private final Map<Long, MotionCommand> defaultSubstates = new HashMap<>();
        private final Map<Long, MotionData> cycles = new HashMap<>();
        private final Map<Long, MotionData> modifiers = new HashMap<>();
        private final Map<Long, MotionData> links = new HashMap<>();

        private Builder(int id, MotionCommand defaultStyle) {
            this.id = id;
            this.defaultStyle = Objects.requireNonNull(defaultStyle);
        }

        /** Sets a stance's default substate. */
        public Builder defaultSubstate(MotionCommand style, MotionCommand substate) {
            defaultSubstates.put((long) style.value(), substate);
            return this;
        }

        /** Sets the loop of a substate. */
        public Builder cycle(MotionCommand style, MotionCommand substate, MotionData data) {
            return cycle(key(style, substate), data);
        }

        /** Sets the loop of a substate, by packed key. */
        public Builder cycle(int key, MotionData data) {
            cycles.put((long) key, data);
            return this;
        }

        /** Sets what a modifier adds in a stance, or in any if that is {@link MotionCommand#INVALID}. */
        public Builder modifier(MotionCommand style, MotionCommand modifier, MotionData data) {
            return modifier(key(style, modifier), data);
        }

        /** Sets what a modifier adds, by packed key. */
        public Builder modifier(int key, MotionData data) {
            modifiers.put((long) key, data);
            return this;
        }

        /** Sets a link out of a substate, or out of any if that is {@link MotionCommand#INVALID}. */
        public Builder link(MotionCommand style, MotionCommand from, MotionCommand to, MotionData data) {
            return link(key(style, from), to, data);
        }

        /** Sets a link, by the packed key of the stance and the substate that it leaves. */
        public Builder link(int key, MotionCommand to, MotionData data) {
            links.put(linkKey(key, to), data);
            return this;
        }

        /** Makes the table. */
        public MotionTable build() {
            return new MotionTable(this);
        }
    }
}
