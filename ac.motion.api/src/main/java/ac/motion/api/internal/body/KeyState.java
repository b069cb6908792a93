package ac.motion.api.internal.body;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.Key;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;

/** What a player at this host holds down, and whether it or the server is in control. */
public final class KeyState implements Restorable<KeyState> {
    private static final int MAX_HELD = 64;

    /** The held keys of every axis, oldest first. */
    private final List<Key> held = new ArrayList<>();

    private boolean autorun;
    private float autorunSpeed = 1;
    private boolean runKey;
    private boolean runsByDefault = true;
    private boolean posed;
    private boolean serverInControl = true;
    private boolean mouseTurning;
    private float mouseSpeed;
    private int actionStamp = 1;
    private boolean charging;
    private double chargeStart;

    public int heldCount() {
        return held.size();
    }

    /** A held key. The oldest comes first. */
    public Key held(int index) {
        return held.get(index);
    }

    public void hold(Key key) {
        if (held.size() == MAX_HELD) {
            held.remove(0);
        }
        held.add(key);
    }

    /** Forgets the newest press of a key. */
    public void release(MotionCommand command) {
        for (int i = held.size() - 1; i >= 0; i--) {
            if (held.get(i).command().equals(command)) {
                held.remove(i);
                return;
            }
        }
    }

    public void releaseAll() {
        held.clear();
    }

    public boolean isAutorunning() {
        return autorun;
    }

    public float autorunSpeed() {
        return autorunSpeed;
    }

    public void startAutorun(float speed) {
        autorun = true;
        autorunSpeed = speed;
    }

    public void endAutorun() {
        autorun = false;
    }

    /** Whether the player runs. The run key gives the pace that is not the default. */
    public boolean runs() {
        return runKey != runsByDefault;
    }

    public void setRunKey(boolean down) {
        runKey = down;
    }

    public void setRunsByDefault(boolean runsByDefault) {
        this.runsByDefault = runsByDefault;
    }

    /** Whether the player has chosen to sit, crouch or the like, and has not moved since. */
    public boolean isPosed() {
        return posed;
    }

    public void setPosed(boolean posed) {
        this.posed = posed;
    }

    public boolean isServerInControl() {
        return serverInControl;
    }

    public void setServerInControl(boolean serverInControl) {
        this.serverInControl = serverInControl;
    }

    public boolean isMouseTurning() {
        return mouseTurning;
    }

    public float mouseSpeed() {
        return mouseSpeed;
    }

    public void setMouse(boolean turning, float speed) {
        mouseTurning = turning;
        mouseSpeed = speed;
    }

    /** The stamp for the next action that the player starts. */
    public int actionStamp() {
        return actionStamp;
    }

    public void countAction() {
        actionStamp = (actionStamp + 1) & 0x7FFF;
    }

    public boolean isCharging() {
        return charging;
    }

    /** When the jump now being charged was begun. */
    public double chargeStart() {
        return chargeStart;
    }

    public void startCharge(double now) {
        charging = true;
        chargeStart = now;
    }

    public void endCharge() {
        charging = false;
    }

    /** Takes the keys that are down, and the pace that was chosen, from the state of the player's former body. */
    public void takeOver(KeyState former) {
        held.addAll(former.held);
        runKey = former.runKey;
        runsByDefault = former.runsByDefault;
    }

    @Override
    public KeyState copy() {
        KeyState copy = new KeyState();
        copy.takeOver(this);
        copy.autorun = autorun;
        copy.autorunSpeed = autorunSpeed;
        copy.posed = posed;
        copy.serverInControl = serverInControl;
        copy.setMouse(mouseTurning, mouseSpeed);
        copy.actionStamp = actionStamp;
        copy.charging = charging;
        copy.chargeStart = chargeStart;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        held.forEach(key -> hash.add(key.command()).add(key.speed()));
        hash.add(autorun).add(autorunSpeed).add(runKey).add(runsByDefault).add(posed);
        hash.add(serverInControl).add(mouseTurning).add(mouseSpeed);
        hash.add(actionStamp).add(charging).add(chargeStart);
    }
}
