package ac.motion.api.asset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link AnimationHook} does. Each constant lists its values in order; they are integers unless marked as
 * floats. More constants may be added.
 */
public enum HookType {
    /** Nothing. */
    NO_OP(0, ""),
    /** Plays a sound: wave. */
    SOUND(1, "i"),
    /** Plays a sound from the entity's sound table: sound type. */
    SOUND_TABLE(2, "i"),
    /** A blow lands: part; floats left x, left y, right x, right y, radius, height. */
    ATTACK(3, "iffffff"),
    /** An animation has played to its end. */
    ANIMATION_DONE(4, ""),
    /** Swaps a part's mesh: part, mesh id. */
    REPLACE_OBJECT(5, "ii"),
    /** Lets other bodies pass through: on (not 0) or off. */
    ETHEREAL(6, "i"),
    /** Fades a part's transparency: part; floats start, end, seconds. */
    TRANSPARENT_PART(7, "ifff"),
    /** Fades the body's glow: floats start, end, seconds. */
    LUMINOUS(8, "fff"),
    /** Fades a part's glow: part; floats start, end, seconds. */
    LUMINOUS_PART(9, "ifff"),
    /** Fades the body's diffuse colour: floats start, end, seconds. */
    DIFFUSE(10, "fff"),
    /** Fades a part's diffuse colour: part; floats start, end, seconds. */
    DIFFUSE_PART(11, "ifff"),
    /** Resizes the body: floats final scale, seconds. */
    SCALE(12, "ff"),
    /** Starts particles: emitter info, part; floats x, y, z, qw, qx, qy, qz; integer emitter. */
    CREATE_PARTICLE(13, "iifffffffi"),
    /** Removes particles: emitter. */
    DESTROY_PARTICLE(14, "i"),
    /** Stops emitting particles: emitter. */
    STOP_PARTICLE(15, "i"),
    /** Hides the body: on (not 0) or off. */
    NO_DRAW(16, "i"),
    /** Plays the entity's default script. */
    DEFAULT_SCRIPT(17, ""),
    /** Plays the default script of what a part holds: part. */
    DEFAULT_SCRIPT_PART(18, "i"),
    /** Plays a script (retail: {@code CallPES}): script; float pause in seconds. */
    CALL_SCRIPT(19, "if"),
    /** Fades the body's transparency: floats start, end, seconds. */
    TRANSPARENT(20, "fff"),
    /** Plays a sound by chance: wave; floats probability, priority, volume. */
    SOUND_TWEAKED(21, "ifff"),
    /** Sets the body's turn rate: floats x, y, z in radians a second. */
    SET_OMEGA(22, "fff"),
    /** Scrolls the body's textures: floats u, v. */
    TEXTURE_VELOCITY(23, "ff"),
    /** Scrolls a part's textures: part; floats u, v. */
    TEXTURE_VELOCITY_PART(24, "iff"),
    /** Switches the body's lights: on (not 0) or off. */
    SET_LIGHT(25, "i"),
    /** Starts particles unless their emitter is running; the values of {@link #CREATE_PARTICLE}. */
    CREATE_BLOCKING_PARTICLE(26, "iifffffffi");

    private static final List<HookType> BY_CODE = List.of(values());

    private final int code;
    private final String layout;

    HookType(int code, String layout) {
        this.code = code;
        this.layout = layout;
    }

    /** The type that the game's files mean by a number, or null if there is none. */
    public static @Nullable HookType ofCode(int code) {
        return code >= 0 && code < BY_CODE.size() ? BY_CODE.get(code) : null;
    }

    /** The type's number in the game's files. */
    public int code() {
        return code;
    }

    /** How many values a hook of this type has. */
    public int valueCount() {
        return layout.length();
    }

    /** Whether a value is a float rather than an integer. */
    public boolean isFloat(int index) {
        return layout.charAt(index) == 'f';
    }
}
