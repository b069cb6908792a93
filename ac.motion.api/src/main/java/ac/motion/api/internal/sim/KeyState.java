package ac.motion.api.internal.sim;

import ac.motion.api.collision.Footing;
import ac.motion.api.event.Key;
import ac.motion.api.space.Pose;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;

/** What a player holds, and what its client last told the server. */
public final class KeyState implements Restorable<KeyState> {
    /** The held keys of every axis, oldest first. */
    public final List<Key> held = new ArrayList<>();

    public final Pose reportedPose = new Pose();
    public final Footing reportedFooting = new Footing();
    public boolean autorun;
    public float autorunSpeed = 1;
    public boolean runKey;
    public boolean runsByDefault = true;
    public boolean posed;
    public boolean serverInControl = true;
    public boolean mouseTurning;
    public float mouseSpeed;
    public int actionStamp = 1;
    public boolean charging;
    public double chargeStart;
    public double lastReportTime;
    public double lastMouseReportTime = Double.NEGATIVE_INFINITY;

    /** Takes the keys that are down, and the pace that was chosen, from the state of the player's former body. */
    public void takeOver(KeyState former) {
        held.addAll(former.held);
        runKey = former.runKey;
        runsByDefault = former.runsByDefault;
    }

    @Override
    public KeyState copy() {
        KeyState copy = new KeyState();
        copy.held.addAll(held);
        copy.reportedPose.set(reportedPose);
        copy.reportedFooting.set(reportedFooting);
        copy.autorun = autorun;
        copy.autorunSpeed = autorunSpeed;
        copy.runKey = runKey;
        copy.runsByDefault = runsByDefault;
        copy.posed = posed;
        copy.serverInControl = serverInControl;
        copy.mouseTurning = mouseTurning;
        copy.mouseSpeed = mouseSpeed;
        copy.actionStamp = actionStamp;
        copy.charging = charging;
        copy.chargeStart = chargeStart;
        copy.lastReportTime = lastReportTime;
        copy.lastMouseReportTime = lastMouseReportTime;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        held.forEach(key -> hash.add(key.command()).add(key.speed()));
        reportedFooting.hash(hash.add(reportedPose));
        hash.add(autorun).add(autorunSpeed).add(runKey).add(runsByDefault).add(posed);
        hash.add(serverInControl)
                .add(mouseTurning)
                .add(mouseSpeed)
                .add(actionStamp)
                .add(charging);
        hash.add(chargeStart).add(lastReportTime).add(lastMouseReportTime);
    }
}
