package ac.motion.api.internal.body;

import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The components that hold all of a body that changes, but for its interpreter. A snapshot keeps a copy of each body's.
 *
 * <p>To add a component, give it a field here and a line in {@link #set} and in {@link #hash}.
 */
public class BodyState {
    private final Location location = new Location();
    private final Activity activity = new Activity();
    private final Attributes attributes = new Attributes();
    private final Motion motion = new Motion();
    private final Propulsion propulsion = new Propulsion();
    private final Adjusters adjusters = new Adjusters();
    private final StampSet stamps = new StampSet();
    private MoveRules rules;

    // Most bodies never need these, so they are made on first use.
    private @Nullable Grip grip;
    private @Nullable Pilot pilot;
    private @Nullable Watch watch;
    private @Nullable Touches touches;
    private @Nullable DeadReckoning reckoning;
    private @Nullable KeyState keys;
    private @Nullable LastReport lastReport;
    private @Nullable ClientTrail trail;

    BodyState(MoveRules rules) {
        this.rules = rules;
    }

    public final Location location() {
        return location;
    }

    public final Activity activity() {
        return activity;
    }

    public final Attributes attributes() {
        return attributes;
    }

    public final Motion motion() {
        return motion;
    }

    public final Propulsion propulsion() {
        return propulsion;
    }

    public final Adjusters adjusters() {
        return adjusters;
    }

    public final StampSet stamps() {
        return stamps;
    }

    public final MoveRules rules() {
        return rules;
    }

    /** Its steering, if it has ever been given an order. */
    public final @Nullable Pilot pilot() {
        return pilot;
    }

    public final void setPilot(@Nullable Pilot pilot) {
        this.pilot = pilot;
    }

    /** Its watch, if it has ever watched or been watched. */
    public final @Nullable Watch watchIfAny() {
        return watch;
    }

    public final @Nullable Touches touchesIfAny() {
        return touches;
    }

    public final Touches touches() {
        if (touches == null) {
            touches = new Touches();
        }
        return touches;
    }

    /** What its server positions say of its velocity, if the profile predicts from that. */
    public final @Nullable DeadReckoning reckoning() {
        return reckoning;
    }

    public final void restartReckoning(double now) {
        reckoning = new DeadReckoning();
        reckoning.restart(location.position(), now);
    }

    public final KeyState keys() {
        if (keys == null) {
            keys = new KeyState();
        }
        return keys;
    }

    public final boolean isChargingJump() {
        return keys != null && keys.isCharging();
    }

    public final LastReport lastReport() {
        if (lastReport == null) {
            lastReport = new LastReport();
        }
        return lastReport;
    }

    /** What its own client has last reported, if such a client moves it. */
    public final @Nullable ClientTrail trail() {
        return trail;
    }

    public final void setTrail(@Nullable ClientTrail trail) {
        this.trail = trail;
    }

    public final @Nullable Body holder() {
        return grip == null ? null : grip.holder();
    }

    /** The slot by which it is held, or was last held. */
    public final int holderSlot() {
        return grip == null ? 0 : grip.slot();
    }

    /** What it holds. The list does not change. */
    public final List<Body> held() {
        return grip == null ? List.of() : grip.held();
    }

    final Grip grip() {
        if (grip == null) {
            grip = new Grip();
        }
        return grip;
    }

    final Watch watchOf(Body owner) {
        if (watch == null) {
            watch = new Watch(owner);
        }
        return watch;
    }

    final void setRules(MoveRules rules) {
        this.rules = rules;
    }

    final BodyState set(BodyState other) {
        location.set(other.location);
        activity.set(other.activity);
        attributes.set(other.attributes);
        motion.set(other.motion);
        propulsion.set(other.propulsion);
        adjusters.set(other.adjusters);
        stamps.set(other.stamps);
        rules = other.rules;
        grip = copyOf(other.grip);
        pilot = copyOf(other.pilot);
        watch = copyOf(other.watch);
        touches = copyOf(other.touches);
        reckoning = copyOf(other.reckoning);
        keys = copyOf(other.keys);
        lastReport = copyOf(other.lastReport);
        trail = copyOf(other.trail);
        return this;
    }

    void hash(StateHash hash) {
        location.hash(hash);
        activity.hash(hash);
        attributes.hash(hash);
        motion.hash(hash);
        propulsion.hash(hash);
        adjusters.hash(hash);
        stamps.hash(hash.add(rules.controller()));
        hashIfAny(grip, hash);
        hashIfAny(pilot, hash);
        hashIfAny(watch, hash);
        hashIfAny(touches, hash);
        hashIfAny(reckoning, hash);
        hashIfAny(keys, hash);
        hashIfAny(lastReport, hash);
        hashIfAny(trail, hash);
    }

    private static <S extends Restorable<S>> @Nullable S copyOf(@Nullable S component) {
        return component == null ? null : component.copy();
    }

    private static void hashIfAny(@Nullable Restorable<?> component, StateHash hash) {
        hash.add(component != null);
        if (component != null) {
            component.hash(hash);
        }
    }
}
