package ac.motion.api.entity;

import ac.motion.api.query.Obstruction;
import ac.motion.api.space.Position;
import java.util.Locale;
import java.util.Objects;

/**
 * Something that a client claimed about its own movement, and that an honest client could not have.
 *
 * @since 0.2.0
 */
public final class Finding {
    private final Kind kind;
    private final String detail;
    private final Position position;
    private final Obstruction obstruction;
    private final boolean refused;

    private Finding(Builder builder) {
        kind = builder.kind;
        detail = builder.detail;
        position = builder.position;
        obstruction = builder.obstruction;
        refused = builder.refused;
    }

    /** Starts from a finding that was only told, with nothing in the way. */
    public static Builder builder(Kind kind, String detail, Position position) {
        return new Builder(kind, detail, position);
    }

    /** What sort of claim it was. */
    public Kind kind() {
        return kind;
    }

    /** The evidence, in words for a person. */
    public String detail() {
        return detail;
    }

    /** Where the client claimed to be. If its report named no place, the last place that it did name. */
    public Position position() {
        return position;
    }

    /** What was in the way of a {@link Kind#WALL}; for other kinds, {@link Obstruction#NONE}. */
    public Obstruction obstruction() {
        return obstruction;
    }

    /** Whether the report was refused, for this finding or another, and the client is being pulled back. */
    public boolean refused() {
        return refused;
    }

    @Override
    public String toString() {
        return kind.label() + ": " + detail;
    }

    /** The sorts of claim. More may be added. */
    public enum Kind {
        /** More ground than its run rate allows in the time, or key speeds that its skills do not give. */
        SPEED,
        /** A leap that no message of the server explains. */
        TELEPORT,
        /** To rise or hang where no jump, fall or slope leads. */
        FLIGHT,
        /** A jump that is too fast or too high for its skills, or one in mid-air. */
        JUMP,
        /** A place that no walk or jump reaches. */
        WALL,
        /** To move while dead, frozen or in portal space. */
        STATE;

        /** Its name in lower case, as {@code acmotion referee} prints it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Collects the values. */
    public static final class Builder {
        private final Kind kind;
        private final String detail;
        private final Position position;
        private Obstruction obstruction = Obstruction.NONE;
        private boolean refused;

        private Builder(Kind kind, String detail, Position position) {
            this.kind = Objects.requireNonNull(kind, "kind");
            this.detail = Objects.requireNonNull(detail, "detail");
            this.position = Objects.requireNonNull(position, "position");
        }

        /** Sets {@link Finding#obstruction()}; none by default. */
        public Builder obstruction(Obstruction obstruction) {
            this.obstruction = Objects.requireNonNull(obstruction, "obstruction");
            return this;
        }

        /** Sets {@link Finding#refused()}; false by default. */
        public Builder refused(boolean refused) {
            this.refused = refused;
            return this;
        }

        /** The immutable result. */
        public Finding build() {
            return new Finding(this);
        }
    }
}
