package ac.motion.api.internal.body;

import ac.motion.api.state.StateHash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The components that hold all of a body that changes, but for its interpreter. A snapshot keeps a copy of each body's.
 *
 * <p>To add a component, give it a field and a line in the copy and the hash, here or in {@link RareComponents}.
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

    private @Nullable RareComponents rare;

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
        return rare == null ? null : rare.pilot();
    }

    public final void setPilot(@Nullable Pilot pilot) {
        rare().setPilot(pilot);
    }

    /** Its watch, if it has ever watched or been watched. */
    public final @Nullable Watch watchIfAny() {
        return rare == null ? null : rare.watchIfAny();
    }

    public final @Nullable Touches touchesIfAny() {
        return rare == null ? null : rare.touchesIfAny();
    }

    public final Touches touches() {
        return rare().touches();
    }

    /** What its server positions say of its velocity, if the profile predicts from that. */
    public final @Nullable DeadReckoning reckoning() {
        return rare == null ? null : rare.reckoning();
    }

    public final void restartReckoning(double now) {
        rare().newReckoning().restart(location.position(), now);
    }

    public final KeyState keys() {
        return rare().keys();
    }

    public final boolean isChargingJump() {
        return rare != null && rare.isChargingJump();
    }

    public final LastReport lastReport() {
        return rare().lastReport();
    }

    /** What its own client has last reported, if such a client moves it. */
    public final @Nullable ClientTrail trail() {
        return rare == null ? null : rare.trail();
    }

    public final void setTrail(@Nullable ClientTrail trail) {
        if (trail != null || rare != null) {
            rare().setTrail(trail);
        }
    }

    public final @Nullable Body holder() {
        Grip grip = rare == null ? null : rare.gripIfAny();
        return grip == null ? null : grip.holder();
    }

    /** The slot by which it is held, or was last held. */
    public final int holderSlot() {
        Grip grip = rare == null ? null : rare.gripIfAny();
        return grip == null ? 0 : grip.slot();
    }

    /** What it holds. The list does not change. */
    public final List<Body> held() {
        Grip grip = rare == null ? null : rare.gripIfAny();
        return grip == null ? List.of() : grip.held();
    }

    final Grip grip() {
        return rare().grip();
    }

    final Watch watchOf(Body owner) {
        return rare().watch(owner);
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
        rare = other.rare == null ? null : other.rare.copy();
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
        (rare == null ? new RareComponents() : rare).hash(hash);
    }

    private RareComponents rare() {
        if (rare == null) {
            rare = new RareComponents();
        }
        return rare;
    }
}
