package ac.motion.api.internal.body;

import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/** The components that most bodies never need. Each is made on first use, and so is this holder. */
final class RareComponents {
    private @Nullable Grip grip;
    private @Nullable Pilot pilot;
    private @Nullable Watch watch;
    private @Nullable Touches touches;
    private @Nullable DeadReckoning reckoning;
    private @Nullable KeyState keys;
    private @Nullable LastReport lastReport;
    private @Nullable ClientTrail trail;

    @Nullable
    Grip gripIfAny() {
        return grip;
    }

    @Nullable
    Watch watchIfAny() {
        return watch;
    }

    @Nullable
    Touches touchesIfAny() {
        return touches;
    }

    Grip grip() {
        if (grip == null) {
            grip = new Grip();
        }
        return grip;
    }

    Watch watch(Body owner) {
        if (watch == null) {
            watch = new Watch(owner);
        }
        return watch;
    }

    Touches touches() {
        if (touches == null) {
            touches = new Touches();
        }
        return touches;
    }

    KeyState keys() {
        if (keys == null) {
            keys = new KeyState();
        }
        return keys;
    }

    LastReport lastReport() {
        if (lastReport == null) {
            lastReport = new LastReport();
        }
        return lastReport;
    }

    boolean isChargingJump() {
        return keys != null && keys.isCharging();
    }

    @Nullable
    Pilot pilot() {
        return pilot;
    }

    void setPilot(@Nullable Pilot pilot) {
        this.pilot = pilot;
    }

    @Nullable
    ClientTrail trail() {
        return trail;
    }

    void setTrail(@Nullable ClientTrail trail) {
        this.trail = trail;
    }

    @Nullable
    DeadReckoning reckoning() {
        return reckoning;
    }

    DeadReckoning newReckoning() {
        reckoning = new DeadReckoning();
        return reckoning;
    }

    RareComponents copy() {
        RareComponents copy = new RareComponents();
        copy.grip = copyOf(grip);
        copy.pilot = copyOf(pilot);
        copy.watch = copyOf(watch);
        copy.touches = copyOf(touches);
        copy.reckoning = copyOf(reckoning);
        copy.keys = copyOf(keys);
        copy.lastReport = copyOf(lastReport);
        copy.trail = copyOf(trail);
        return copy;
    }

    void hash(StateHash hash) {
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
