package ac.motion.api.internal.feed;

import ac.motion.api.entity.Entity;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.sight.Area;
import ac.motion.api.view.ClientView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One client: where it looks out from, what it has, and the way to it. Its sets are of the subjects' slots. */
final class OpenView extends Spot implements ClientView {
    final Body body;
    final boolean resumes;

    /** What its client has. */
    final BitSet known = new BitSet();

    /** Those of them that are out of sight. */
    final BitSet absent = new BitSet();

    /** What it lacks, has in sight, and may soon have in range. */
    final SlotList approaching = new SlotList();

    /** The landblocks that it sees into. */
    List<Region> regions = new ArrayList<>();

    /** Where its player last was in the world. */
    @Nullable
    Area area;

    /** Whether a round has begun since it was opened. */
    boolean followed;

    boolean started;
    boolean changedArea;

    /** The sum of its regions' counts of moves at the last changes. */
    int movesSeen;

    /** Whether it has moved, or has more that approach, since the last changes. */
    boolean stirred;

    private final int playerId;
    private final Consumer<MotionEvent> client;
    private final Source feed;
    private final Notices notices;

    /** It is only ever asked, so its order does not matter; and it lets go of bodies that have been removed. */
    private final Set<Body> hidden = Collections.newSetFromMap(new WeakHashMap<>());

    private int toldTeleport = -1;
    private boolean open = true;

    OpenView(Source feed, Notices notices, Body body, Consumer<MotionEvent> client, boolean resumes) {
        this.feed = feed;
        this.notices = notices;
        this.body = body;
        this.client = client;
        this.resumes = resumes;
        playerId = body.id();
    }

    @Override
    public Entity player() {
        return body.entity();
    }

    @Override
    public boolean knows(Entity entity) {
        return open && has(feed.subjectOf(entity));
    }

    @Override
    public boolean sees(Entity entity) {
        Subject subject = feed.subjectOf(entity);
        Subject root = subject == null ? null : Subject.of(subject.body.root());
        return open && has(subject) && root != null && root.area != null && !absent.get(root.slot);
    }

    @Override
    public List<Entity> known(List<Entity> dest) {
        dest.clear();
        feed.knownTo(this).forEach(subject -> dest.add(subject.body.entity()));
        return dest;
    }

    @Override
    public void setHidden(Entity entity, boolean hides) {
        Body other = feed.bodyOf(entity);
        if (other.equals(body)) {
            throw new IllegalArgumentException("A player cannot be hidden from its own client.");
        }
        if (hides ? hidden.add(other) : hidden.remove(other)) {
            feed.reconsider(this, other);
        }
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close() {
        if (open) {
            feed.requireClosable();
            open = false;
        }
    }

    boolean has(@Nullable Subject subject) {
        return subject != null && known.get(subject.slot);
    }

    boolean hides(Body other) {
        return !hidden.isEmpty() && hidden.contains(other);
    }

    boolean hasInSight(Subject subject) {
        return area != null && subject.area != null && area.sees(subject.area);
    }

    void send(MotionEvent event) {
        if (event.id() == playerId && event.stamps().has(Stamp.TELEPORT)) {
            int teleport = event.stamps().get(Stamp.TELEPORT);
            if (teleport != toldTeleport && event instanceof PositionUpdate) {
                deliver(PortalEntry.of().withStamps(Stamps.NONE.with(Stamp.TELEPORT, teleport)));
            }
            toldTeleport = teleport;
        }
        deliver(event);
    }

    private void deliver(MotionEvent event) {
        if (open) {
            notices.callHost("The client of a view", client, event);
        }
    }

    /** What a view asks of the feed that it is a share of. Each call fails unless the caller may read the world. */
    interface Source {
        @Nullable
        Subject subjectOf(Entity entity);

        Body bodyOf(Entity entity);

        List<Subject> knownTo(OpenView view);

        /** Has the next changes see to a body that the view has come to hide or to show. */
        void reconsider(OpenView view, Body body);

        /** Does not fail once the world is closed. */
        void requireClosable();
    }
}
