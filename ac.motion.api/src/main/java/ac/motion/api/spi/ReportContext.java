package ac.motion.api.spi;

import ac.motion.api.body.BodyView;
import ac.motion.api.collision.Mover;
import ac.motion.api.entity.Finding;
import ac.motion.api.event.Skills;
import ac.motion.api.query.Obstruction;
import ac.motion.api.query.Queries;
import ac.motion.api.space.PositionView;
import org.jspecify.annotations.Nullable;

/**
 * A reporting player as its judge sees it. The body is where the world has it: at its latest report, carried on from
 * there by its keys. It is valid only during the call that it is passed to. Only the world implements this.
 *
 * @since 0.2.0
 */
public interface ReportContext extends BodyView {
    /** The world's time in seconds. */
    double now();

    /** The skills that the host has given the player, if any. */
    @Nullable
    Skills skills();

    /** The player's speed in m/s when it runs straight at run rate 1, by its motion table and its scale. */
    float runSpeed();

    /**
     * Whether the host is catching up after a {@link ac.motion.api.event.HostPause}, so that the times of reports mean
     * nothing. The world drops all findings meanwhile, and the judge must not hold these reports against later ones.
     */
    boolean isExcused();

    /** The body as a sweep sees it. */
    Mover mover();

    /** The world's queries. They do not check their arguments. */
    Queries queries();

    /** The place that the report being judged names, if it names one. */
    @Nullable
    PositionView claimed();

    /** Whether that report says that the player stands on walkable ground. A jump does. */
    boolean claimsGround();

    /** The place that the client last named, or where the host has put the player since. */
    PositionView previous();

    /** The seconds since {@link #previous()} came. */
    double elapsed();

    /**
     * For how many seconds {@link #previous()} may have been held up on its way, going by the silence before it. The
     * client has had up to this much longer than {@link #elapsed()}.
     */
    double lateness();

    /**
     * What keeps every walk and jump from leading from the previous place to the claimed one in the time. It is {@link
     * Obstruction#NONE} if there is a way, or no geometry to tell by.
     */
    Obstruction obstruction();

    /** Makes a finding about the report being judged. The host has chosen whether that refuses the report. */
    void accuse(Finding.Kind kind, String detail);
}
