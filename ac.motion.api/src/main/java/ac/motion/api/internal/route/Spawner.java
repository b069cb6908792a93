package ac.motion.api.internal.route;

import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.step.LifeCycle;
import ac.motion.api.internal.step.Ties;
import ac.motion.api.space.CellId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides whether a description creates, replaces or refreshes an entity, and deletes entities. */
public final class Spawner {
    private final Roster roster;
    private final Connection connection;
    private final LifeCycle lifeCycle;
    private final Descriptions descriptions;
    private final Players players;
    private final Ties ties;
    private final Contributors contributors;
    private final Warnings warnings;
    private final int maxEntities;

    public Spawner(
            Roster roster,
            Connection connection,
            LifeCycle lifeCycle,
            Descriptions descriptions,
            Players players,
            Ties ties,
            Contributors contributors,
            Warnings warnings,
            int maxEntities) {
        this.roster = roster;
        this.connection = connection;
        this.lifeCycle = lifeCycle;
        this.descriptions = descriptions;
        this.players = players;
        this.ties = ties;
        this.contributors = contributors;
        this.warnings = warnings;
        this.maxEntities = maxEntities;
    }

    /** Returns {@code PARKED} if the holder has yet to come. The caller then parks the event. */
    Outcome spawn(Spawn spawn) {
        Body holder = spawn.parent() == 0 ? null : roster.find(spawn.parent());
        if (spawn.id() == 0 || spawn.parent() == spawn.id()) {
            warnings.warnOnce("A creation has been refused, because its id is 0 or it is its own parent.");
            return Outcome.REFUSED;
        } else if (spawn.parent() != 0 && holder == null) {
            return Outcome.PARKED;
        }
        Body old = roster.find(spawn.id());
        if (old != null && !replaces(spawn, old)) {
            if (old.stamps().isOlder(spawn.stamps(), Stamp.INSTANCE)) {
                return Outcome.STALE;
            }
            descriptions.applyAgain(old, holder, spawn);
            return Outcome.APPLIED;
        } else if (old != null) {
            lifeCycle.remove(old, RemovalReason.REPLACED);
        } else if (isFull()) {
            return Outcome.REFUSED;
        }
        Outcome outcome = create(spawn, holder);
        if (connection.isOwnPlayer(spawn.id())) {
            welcome(Objects.requireNonNull(roster.find(spawn.id())), old);
        }
        return outcome;
    }

    /** Makes up a creature for a position whose entity was created before the capture began. */
    Outcome makeUp(PositionUpdate update) {
        if (isFull()) {
            return Outcome.REFUSED;
        }
        Outcome outcome =
                create(Spawn.builder(update.id()).position(update.position()).build(), null);
        Body body = Objects.requireNonNull(roster.find(update.id()));
        body.stamps().forgetAll();
        for (Stamp stamp : Stamp.values()) {
            body.stamps().store(update.stamps(), stamp);
        }
        contributors.renewLeash(body, body.position());
        connection.noteMadeUp(body.id());
        return outcome;
    }

    /** A client keeps its own player when a server deletes it. */
    Outcome remove(Body body, MotionEvent removal) {
        if (body.id() == connection.localPlayer() && removal.stamps().has(Stamp.INSTANCE)) {
            return Outcome.IGNORED;
        }
        lifeCycle.remove(body, RemovalReason.DELETED);
        connection.noteDeletion(body.id());
        return Outcome.APPLIED;
    }

    private boolean replaces(Spawn spawn, Body old) {
        return spawn.replaces()
                || !spawn.stamps().has(Stamp.INSTANCE)
                || connection.isMadeUp(old.id())
                || old.stamps().isNewer(spawn.stamps(), Stamp.INSTANCE);
    }

    private Outcome create(Spawn spawn, @Nullable Body holder) {
        connection.noteCreation(spawn.id());
        Body body = lifeCycle.create(spawn);
        players.takeKeysIfOwn(body);
        if (descriptions.applyFirst(body, holder, spawn)) {
            return Outcome.APPLIED;
        }
        warnings.warnOfFirstFew(
                "no room",
                "The entity " + CellId.format(spawn.id()) + " is out of the world, because there is no room for it "
                        + (holder == null ? "at " + spawn.position() : "on its holder") + ".");
        return Outcome.NO_ROOM;
    }

    /** The local player starts with no order. Its skills and keys are its player's, so they outlast a former body. */
    private void welcome(Body player, @Nullable Body former) {
        ties.cutForTeleport(player);
        if (former != null) {
            player.keys().takeOver(former.keys());
            Skills skills = former.interpreter().skills();
            if (skills != null) {
                player.interpreter().setSkills(skills);
            }
        }
    }

    private boolean isFull() {
        boolean full = roster.size() >= maxEntities;
        if (full) {
            warnings.warnOnce("The world has reached its limit of " + maxEntities + " entities, and refuses more.");
        }
        return full;
    }
}
