package ac.motion.ffi;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.event.Key;
import ac.motion.api.navigation.Route;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.WalkOutcome;
import ac.motion.net.MessageTransport;
import ac.motion.net.UdpTransport;
import java.util.ArrayList;
import java.util.List;

/** The API's constants in the order of their numbers in the header, which never change. */
final class HeaderCodes {
    static final List<Profile> PROFILES = List.of(Profile.SMOOTH, Profile.RETAIL, Profile.DEAD_RECKON, Profile.SNAP);
    static final List<MissingGeometry> MISSING_GEOMETRY =
            List.of(MissingGeometry.FALLBACK_GROUND, MissingGeometry.LOSE, MissingGeometry.REFUSE);
    static final List<Finding.Kind> FINDINGS = List.of(
            Finding.Kind.SPEED,
            Finding.Kind.TELEPORT,
            Finding.Kind.FLIGHT,
            Finding.Kind.JUMP,
            Finding.Kind.WALL,
            Finding.Kind.STATE);
    static final List<Outcome> OUTCOMES = List.of(
            Outcome.APPLIED,
            Outcome.PARKED,
            Outcome.DEFERRED,
            Outcome.STALE,
            Outcome.IGNORED,
            Outcome.BLOCKED,
            Outcome.NO_ROOM,
            Outcome.REFUSED);
    static final List<Controller> CONTROLLERS =
            List.of(Controller.SERVER, Controller.KEYS, Controller.REPORTS, Controller.HOST);
    static final List<Trait> TRAITS = List.of(
            Trait.CREATURE,
            Trait.PLAYER,
            Trait.PLAYER_KILLER,
            Trait.PLAYER_KILLER_LITE,
            Trait.IMPENETRABLE,
            Trait.IGNORES_BARRIERS,
            Trait.PLACED_AS_IS);
    static final List<Key.Kind> KEY_ACTIONS = List.of(
            Key.Kind.PRESS,
            Key.Kind.RELEASE,
            Key.Kind.AUTORUN_ON,
            Key.Kind.AUTORUN_OFF,
            Key.Kind.CHARGE_JUMP,
            Key.Kind.RELEASE_JUMP,
            Key.Kind.MOUSE_TURN,
            Key.Kind.MOUSE_TURN_END,
            Key.Kind.RUN_BY_DEFAULT,
            Key.Kind.WALK_BY_DEFAULT,
            Key.Kind.LOSE_KEYBOARD);
    static final List<Movement.Kind> ORDERS = List.of(
            Movement.Kind.STATE,
            Movement.Kind.MOVE_TO_ENTITY,
            Movement.Kind.MOVE_TO_POSITION,
            Movement.Kind.TURN_TO_ENTITY,
            Movement.Kind.TURN_TO_HEADING);
    static final List<Presence> PRESENCES =
            List.of(Presence.PLACED, Presence.HELD, Presence.OUT_OF_WORLD, Presence.LOST, Presence.REMOVED);
    static final List<RemovalReason> REMOVALS =
            List.of(RemovalReason.DELETED, RemovalReason.REPLACED, RemovalReason.OUT_OF_VIEW, RemovalReason.CLEARED);
    static final List<String> TRANSPORTS = List.of(MessageTransport.ID, UdpTransport.ID, "event-log");
    static final List<QueryFilter> FILTERS =
            List.of(QueryFilter.SOLID_BODIES, QueryFilter.SOLID_OBJECTS, QueryFilter.ALL_BODIES, QueryFilter.NO_BODIES);
    static final List<QueryAnswer> ANSWERS = List.of(QueryAnswer.CLEAR, QueryAnswer.HIT, QueryAnswer.NO_GEOMETRY);

    /** These share {@code acm_result} with the answers. */
    static final List<WalkOutcome> WALKS = List.of(
            WalkOutcome.ARRIVED,
            WalkOutcome.BLOCKED,
            WalkOutcome.NO_GEOMETRY,
            WalkOutcome.OTHER_LEVEL,
            WalkOutcome.FELL,
            WalkOutcome.NO_ROOM);

    static final List<Route.Status> ROUTES = List.of(Route.Status.FOUND, Route.Status.NEAREST, Route.Status.NO_WAY);

    private HeaderCodes() {}

    static <T> T decode(List<T> codes, String name, int code) {
        if (code < 0 || code >= codes.size()) {
            throw new IllegalArgumentException(name + " is " + code + ", but must be from 0 to " + (codes.size() - 1));
        }
        return codes.get(code);
    }

    /** The constants whose bits, {@code 1 << number}, are set. */
    static <T> List<T> decodeBits(List<T> codes, String name, int bits) {
        ValueStructs.bits(name, bits, codes.size());
        List<T> set = new ArrayList<>();
        for (int i = 0; i < codes.size(); i++) {
            if ((bits >>> i & 1) != 0) {
                set.add(codes.get(i));
            }
        }
        return set;
    }
}
