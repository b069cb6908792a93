package ac.motion.api.internal.feed;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.sight.Areas;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import org.jspecify.annotations.Nullable;

/** Opens a world's feeds and its views. */
public final class Feeds {
    private final Roster roster;
    private final Clock clock;
    private final ActiveArea area;
    private final GeometrySource geometry;
    private final Notices notices;
    private final FeedTurn turn;
    private @Nullable ViewFeed views;

    public Feeds(Roster roster, Clock clock, ActiveArea area, GeometrySource geometry, Notices notices, FeedTurn turn) {
        this.roster = roster;
        this.clock = clock;
        this.area = area;
        this.geometry = geometry;
        this.notices = notices;
        this.turn = turn;
    }

    public StateFeed openFeed(double interval) {
        return new Feed(roster, new Announcer(roster, clock, area, interval), turn);
    }

    public ClientViews openViews(ViewSettings settings) {
        if (views != null && !views.isClosed()) {
            throw new IllegalStateException("This world's views are open already. Close them first.");
        }
        Announcer announcer = new Announcer(roster, clock, area, settings.positionInterval());
        Sleeper sleeper = new Sleeper(area, turn, settings.sleepsUnseen());
        LandblockIndex index = new LandblockIndex(roster);
        Subjects subjects = new Subjects(index, new Areas(geometry), sleeper, clock, settings.positionInterval());
        Audiences audiences = new Audiences(settings, subjects, announcer, notices);
        Sightings sightings = new Sightings(settings, subjects, audiences, clock);
        ViewRound round = new ViewRound(subjects, announcer, audiences, sightings);
        views = new ViewFeed(roster, subjects, sleeper, round, notices, turn);
        return views;
    }

    /** Is called before a body is taken out for another world. */
    public void departing(Body body) {
        if (views != null && !views.isClosed()) {
            views.departing(body);
        }
    }
}
