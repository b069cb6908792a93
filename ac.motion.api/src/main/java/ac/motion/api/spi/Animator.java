package ac.motion.api.spi;

/** Plays motion tables. Only one serves. */
public interface Animator extends Provider {
    /** The maker of each entity's playback. */
    Playbacks open(WorldContext world);
}
