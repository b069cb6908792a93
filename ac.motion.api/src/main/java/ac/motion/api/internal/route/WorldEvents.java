package ac.motion.api.internal.route;

import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Clear;
import ac.motion.api.event.HostPause;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Observe;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Viewer;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.report.Following;
import ac.motion.api.internal.step.LifeCycle;
import org.jspecify.annotations.Nullable;

/** Applies the events that concern the world as a whole, and so need no entity to exist. */
public final class WorldEvents {
    private final Connection connection;
    private final ActiveArea area;
    private final LifeCycle lifeCycle;
    private final Players players;
    private final PortalSpace portalSpace;
    private final Following following;

    public WorldEvents(
            Connection connection,
            ActiveArea area,
            LifeCycle lifeCycle,
            Players players,
            PortalSpace portalSpace,
            Following following) {
        this.connection = connection;
        this.area = area;
        this.lifeCycle = lifeCycle;
        this.players = players;
        this.portalSpace = portalSpace;
        this.following = following;
    }

    /** Returns null, and does nothing, if the event is of another kind. */
    @Nullable
    Outcome apply(MotionEvent event) {
        if (event instanceof PortalEntry entry) {
            return portalSpace.enter(entry);
        } else if (event instanceof LoginComplete) {
            return Outcome.IGNORED;
        } else if (event instanceof LocalPlayer) {
            players.nameLocalPlayer(event.id());
        } else if (event instanceof Observe) {
            connection.startObserving();
        } else if (event instanceof Viewer) {
            area.setViewer(event.id());
        } else if (event instanceof Sleep sleep) {
            area.setAsleep(sleep.landblock(), sleep.asleep());
        } else if (event instanceof HostPause pause) {
            following.hostPaused(pause.seconds());
        } else if (event instanceof Clear) {
            lifeCycle.removeAll();
            area.clear();
            connection.clear();
        } else {
            return null;
        }
        return Outcome.APPLIED;
    }
}
