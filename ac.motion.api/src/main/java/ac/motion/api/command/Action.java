package ac.motion.api.command;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A motion that plays once, over the looping one. */
public final class Action {
    private final MotionCommand command;
    private final int stamp;
    private final float speed;
    private final boolean autonomous;

    private Action(MotionCommand command, int stamp, float speed, boolean autonomous) {
        this.command = Objects.requireNonNull(command, "command");
        this.stamp = Require.count("stamp", stamp, 0, 0x7FFF);
        this.speed = Require.speed("speed", speed);
        this.autonomous = autonomous;
    }

    /** An action. */
    public static Action of(MotionCommand command, int stamp, float speed, boolean autonomous) {
        return new Action(command, stamp, speed, autonomous);
    }

    /** What to play. */
    public MotionCommand command() {
        return command;
    }

    /** A wrapping counter from 0 to 0x7FFF. An action plays only if this is newer than the last one played. */
    public int stamp() {
        return stamp;
    }

    /** The playback speed; 1 is normal. */
    public float speed() {
        return speed;
    }

    /** Whether the entity's own player asked for it. */
    public boolean autonomous() {
        return autonomous;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "Action" + values();
    }

    private List<?> values() {
        return Arrays.asList(command, stamp, speed, autonomous);
    }
}
