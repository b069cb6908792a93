package ac.motion.api.internal.body;

import ac.motion.api.event.Stamp;
import ac.motion.api.space.Position;
import ac.motion.api.spi.PlayerJudge;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What a player's own client has last reported, which its next report is measured from, and that player's judge. */
public final class ClientTrail implements Restorable<ClientTrail> {
    private static final double HEARD_SECONDS = 10;

    /** A client has heard what its host did in catching up, and has answered, after so many seconds. */
    private static final double ROUND_TRIP = 5;

    private final @Nullable PlayerJudge judge;
    private Claim last;
    private Claim lastChecked;
    private double pausedAt;
    private double excusedUntil;
    private int heldDoor;
    private double since;
    private int hostMoves;
    private float topSpeed;
    private float topJump;
    private float speed;
    private float jump;
    private double changedAt;

    public ClientTrail(Claim start, StampSet stamps, @Nullable PlayerJudge judge) {
        this(judge, start);
        since = start.time();
        hostMoves = hostMovesOf(stamps);
    }

    private ClientTrail(@Nullable PlayerJudge judge, Claim last) {
        this.judge = judge;
        this.last = last;
        lastChecked = last;
    }

    public @Nullable PlayerJudge judge() {
        return judge;
    }

    public Claim last() {
        return last;
    }

    /** The latest claim that the body reached or that geometry ruled out. A way to the next one must start there. */
    public Claim lastChecked() {
        return lastChecked;
    }

    /** A claim is not checked if the body did not get there and no geometry says why. */
    public void add(Claim claim, boolean checked) {
        last = claim;
        lastChecked = checked ? claim : lastChecked;
    }

    /** The id of a door that the player has stood in since it closed, so that its client has it open still; or 0. */
    public int heldDoor() {
        return heldDoor;
    }

    public void setHeldDoor(int id) {
        heldDoor = id;
    }

    /** The host has paused, and the world is about to catch up on so many seconds. */
    public void notePause(double now, double seconds) {
        pausedAt = isExcused(now) ? pausedAt : now;
        excusedUntil = Math.max(excusedUntil, now + seconds + ROUND_TRIP);
    }

    /** Whether a pause of the host's has made the times of the client's reports meaningless. */
    public boolean isExcused(double now) {
        return now < excusedUntil;
    }

    /** The latest time whose news the host can have sent to the client. */
    public double toldUpTo(double now) {
        return isExcused(now) ? pausedAt : now;
    }

    /** When the client began to report. It was told then of all that stood around it. */
    public double since() {
        return since;
    }

    /** Whether the host has teleported the body, or pulled it back, since the trail last started. */
    public boolean wasCut(StampSet stamps) {
        return hostMoves != hostMovesOf(stamps);
    }

    public void restart(Claim start, StampSet stamps) {
        add(start, true);
        heldDoor = 0;
        hostMoves = hostMovesOf(stamps);
    }

    /** The fastest run in m/s that the player has lately had, since a client hears late of a loss. */
    public float topSpeed() {
        return topSpeed;
    }

    /** Likewise its highest jump, in metres. */
    public float topJump() {
        return topJump;
    }

    /** Takes what the skills now give. Greater ones are forgotten once the client has rested, long after it lost them. */
    public void noteAbilities(float speed, float jump, boolean resting, double now) {
        if (speed != this.speed || jump != this.jump) {
            this.speed = speed;
            this.jump = jump;
            changedAt = now;
        }
        boolean heard = resting && toldUpTo(now) > changedAt + HEARD_SECONDS;
        topSpeed = heard ? speed : Math.max(topSpeed, speed);
        topJump = heard ? jump : Math.max(topJump, jump);
    }

    @Override
    public ClientTrail copy() {
        ClientTrail copy = new ClientTrail(judge == null ? null : judge.copy(), last);
        copy.lastChecked = lastChecked;
        copy.pausedAt = pausedAt;
        copy.excusedUntil = excusedUntil;
        copy.heldDoor = heldDoor;
        copy.since = since;
        copy.hostMoves = hostMoves;
        copy.topSpeed = topSpeed;
        copy.topJump = topJump;
        copy.speed = speed;
        copy.jump = jump;
        copy.changedAt = changedAt;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        last.hash(hash.add(since)
                .add(hostMoves)
                .add(topSpeed)
                .add(topJump)
                .add(speed)
                .add(jump)
                .add(changedAt));
        lastChecked.hash(hash.add(pausedAt).add(excusedUntil).add(heldDoor));
        if (judge != null) {
            judge.hash(hash);
        }
    }

    private static int hostMovesOf(StampSet stamps) {
        return stamps.get(Stamp.TELEPORT) << 16 | stamps.get(Stamp.FORCE_POSITION);
    }

    /**
     * A place that a client has named, or that the host has put its player in.
     *
     * @param time when it came
     * @param lateness for how many seconds it may have been held up on its way
     * @param reached whether the body got there
     * @param takeOff the velocity in world axes with which the player jumped from there, if it did
     */
    public record Claim(
            Position position,
            boolean grounded,
            double time,
            double lateness,
            boolean reached,
            @Nullable Vector3fc takeOff) {
        /** Whether the player was in the air there, or just after. */
        public boolean isAloft() {
            return !grounded || takeOff != null;
        }

        void hash(StateHash hash) {
            hash.add(position).add(grounded).add(time).add(lateness).add(reached);
            if (takeOff != null) {
                hash.add(takeOff);
            }
        }
    }
}
