package ac.motion.api.internal.player;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Key;
import ac.motion.api.internal.interpreter.Paces;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.internal.sim.KeyState;
import ac.motion.api.internal.sim.Simulation;

/** Turns key presses into motions, and settles whether the player or the server is in control. Retail: {@code CommandInterpreter}. */
public final class Keyboard {
    private static final int MAX_HELD = 64;
    private static final float MAX_MOUSE_SPEED = 1.5f;
    private static final double MOUSE_REPORT_SECONDS = 0.5;

    private final Simulation sim;
    private final Reporter reporter;
    private final Jumps jumps;

    public Keyboard(Simulation sim, Reporter reporter, Jumps jumps) {
        this.sim = sim;
        this.reporter = reporter;
        this.jumps = jumps;
    }

    /** Returns false if what the key asks for was refused. */
    public boolean handle(Body body, Key key) {
        boolean done = true;
        switch (key.kind()) {
            case PRESS -> done = press(body, key);
            case RELEASE -> release(body, key.command());
            case AUTORUN_ON, AUTORUN_OFF -> setAutorun(body, key.kind() == Key.Kind.AUTORUN_ON, key.speed());
            case CHARGE_JUMP -> done = jumps.startCharge(body);
            case RELEASE_JUMP -> done = jumps.release(body);
            case MOUSE_TURN, MOUSE_TURN_END -> turnByMouse(body, key.kind() == Key.Kind.MOUSE_TURN, key.speed());
            case RUN_BY_DEFAULT, WALK_BY_DEFAULT -> {
                body.keys().runsByDefault = key.kind() == Key.Kind.RUN_BY_DEFAULT;
                changePace(body);
            }
            case LOSE_KEYBOARD -> loseKeyboard(body);
        }
        return done;
    }

    /** Takes all of the keys at once, and leaves the held ones as they are. */
    public void adopt(Body body, RawState state) {
        body.keys().serverInControl = false;
        body.interpreter().adopt(state);
        reporter.sendState(body);
    }

    /** Reports the position if it is due, and lets keys that were held through a server's motion resume. */
    public void afterTick(Body body) {
        reporter.checkPosition(body);
        KeyState keys = body.keys();
        if ((keys.autorun || !keys.held.isEmpty())
                && !body.interpreter().requests().anyPending()
                && body.order() == null) {
            takeControl(body);
        }
    }

    public void loseControl(Body body) {
        body.keys().serverInControl = true;
        body.keys().autorun = false;
        Jumps.dropCharge(body);
    }

    public void teleported(Body body) {
        endAutorun(body);
        reporter.sendState(body);
    }

    private boolean press(Body body, Key key) {
        KeyState keys = body.keys();
        MotionCommand command = key.command();
        takeControl(body);
        if (command.equals(MotionCommand.HOLD_RUN)) {
            keys.runKey = true;
            changePace(body);
            return true;
        }
        KeyAxis axis = KeyAxis.of(command);
        boolean pose = axis == KeyAxis.NONE && command.isSubstate();
        if (axis != KeyAxis.NONE) {
            if (keys.held.size() == MAX_HELD) {
                keys.held.remove(0);
            }
            keys.held.add(key);
        }
        if (axis == KeyAxis.FORWARD || pose) {
            endAutorun(body);
        }
        keys.posed = axis == KeyAxis.NONE && (keys.posed || (pose && !command.equals(MotionCommand.READY)));
        boolean done = drive(body, command, key.speed(), HoldKey.CURRENT);
        reporter.sendState(body);
        return done;
    }

    private void release(Body body, MotionCommand command) {
        KeyState keys = body.keys();
        if (command.equals(MotionCommand.HOLD_RUN)) {
            keys.runKey = false;
            changePace(body);
            return;
        }
        KeyAxis axis = KeyAxis.of(command);
        Key newest = axis.newest(keys);
        for (int i = keys.held.size() - 1; i >= 0; i--) {
            if (keys.held.get(i).command().equals(command)) {
                keys.held.remove(i);
                break;
            }
        }
        if (keys.serverInControl || axis == KeyAxis.NONE) {
            return;
        }
        boolean wasNewest = newest != null && newest.command().equals(command);
        if (wasNewest && !keys.posed && !(axis == KeyAxis.FORWARD && keys.autorun) && !driveNewest(body, axis)) {
            letGo(body, asMeant(keys, command));
        }
        reporter.sendState(body);
    }

    private void changePace(Body body) {
        KeyState keys = body.keys();
        body.interpreter().setRunning(keys.runKey != keys.runsByDefault);
        if (!keys.serverInControl
                && !(Reporter.isOnGround(body) && body.interpreter().played().isStandingStill())) {
            reporter.sendState(body);
        }
    }

    private void setAutorun(Body body, boolean on, float speed) {
        KeyState keys = body.keys();
        if (on || keys.autorun) {
            keys.posed = false;
            takeControl(body);
            keys.autorun = on;
            keys.autorunSpeed = speed;
            applyHeldKeys(body);
            reporter.sendState(body);
        }
    }

    private void endAutorun(Body body) {
        if (body.keys().autorun) {
            body.keys().autorun = false;
            applyHeldKeys(body);
        }
    }

    private void turnByMouse(Body body, boolean turning, float speed) {
        KeyState keys = body.keys();
        boolean changed = turning != keys.mouseTurning;
        if (!turning && !changed) {
            return;
        }
        takeControl(body);
        keys.mouseTurning = turning;
        keys.mouseSpeed = Math.max(-MAX_MOUSE_SPEED, Math.min(MAX_MOUSE_SPEED, speed));
        if (changed) {
            applyHeldKeys(body);
        } else {
            driveMouse(body);
        }
        // The end is always reported, or others would see the player turn on.
        if (!turning || sim.now() - keys.lastMouseReportTime >= MOUSE_REPORT_SECONDS) {
            keys.lastMouseReportTime = sim.now();
            reporter.sendState(body);
        }
    }

    private void loseKeyboard(Body body) {
        KeyState keys = body.keys();
        keys.held.clear();
        keys.runKey = false;
        body.interpreter().setRunning(keys.runsByDefault);
        Jumps.dropCharge(body);
        if (!keys.serverInControl) {
            applyHeldKeys(body);
            reporter.sendState(body);
        }
    }

    private void takeControl(Body body) {
        KeyState keys = body.keys();
        if (keys.serverInControl && !isDead(body)) {
            keys.serverInControl = false;
            body.interpreter().setAutonomous(true);
            stopCompletely(body);
            sim.chain().stopInterpolating(body);
            body.interpreter().setRunning(keys.runKey != keys.runsByDefault);
            applyHeldKeys(body);
        }
    }

    private void applyHeldKeys(Body body) {
        KeyState keys = body.keys();
        if (keys.autorun) {
            drive(body, MotionCommand.WALK_FORWARD, keys.autorunSpeed, HoldKey.RUN);
        } else if (!driveNewest(body, KeyAxis.FORWARD) && !keys.posed) {
            drive(body, MotionCommand.READY, 1, HoldKey.CURRENT);
        }
        boolean turnKey = driveNewest(body, KeyAxis.TURN);
        if (!turnKey) {
            letGo(body, MotionCommand.SIDESTEP_RIGHT);
            letGo(body, MotionCommand.TURN_RIGHT);
        }
        if (keys.mouseTurning) {
            driveMouse(body);
        }
        if (!driveNewest(body, KeyAxis.SIDESTEP) && !(turnKey && keys.mouseTurning)) {
            letGo(body, MotionCommand.SIDESTEP_RIGHT);
        }
    }

    private void driveMouse(Body body) {
        float speed = body.keys().mouseSpeed;
        if (speed == 0) {
            letGo(body, MotionCommand.TURN_RIGHT);
        } else {
            drive(body, speed > 0 ? MotionCommand.TURN_RIGHT : MotionCommand.TURN_LEFT, Math.abs(speed), HoldKey.RUN);
        }
    }

    private boolean driveNewest(Body body, KeyAxis axis) {
        Key key = axis.newest(body.keys());
        if (key != null) {
            drive(body, key.command(), key.speed(), HoldKey.CURRENT);
        }
        return key != null;
    }

    private boolean drive(Body body, MotionCommand command, float speed, HoldKey pace) {
        KeyState keys = body.keys();
        if (isDead(body) || command.isAction()) {
            dropKeys(keys);
        }
        if (isDead(body)) {
            return false;
        }
        body.interpreter().setAutonomous(true);
        if (command.isAction()) {
            stopCompletely(body);
            reporter.sendState(body);
        }
        MotionCommand meant = pace == HoldKey.CURRENT ? asMeant(keys, command) : command;
        boolean started = body.interpreter().startRaw(meant, speed, pace, keys.actionStamp) == MotionResult.SUCCESS;
        if (started && command.isAction()) {
            keys.actionStamp = (keys.actionStamp + 1) & 0x7FFF;
        }
        settle(body);
        return started;
    }

    private void letGo(Body body, MotionCommand command) {
        if (isDead(body)) {
            dropKeys(body.keys());
            return;
        }
        body.interpreter().setAutonomous(true);
        body.interpreter().stopRaw(command);
        settle(body);
    }

    private void stopCompletely(Body body) {
        sim.orders().stopCompletely(body);
        body.activate(sim.now());
    }

    private void settle(Body body) {
        body.activate(sim.now());
        body.interpreter().requests().finishIdle();
    }

    /** While the mouse turns the player, the turn keys sidestep. */
    private static MotionCommand asMeant(KeyState keys, MotionCommand command) {
        if (!keys.mouseTurning || !Paces.isTurn(command)) {
            return command;
        }
        return command.equals(MotionCommand.TURN_RIGHT) ? MotionCommand.SIDESTEP_RIGHT : MotionCommand.SIDESTEP_LEFT;
    }

    private static void dropKeys(KeyState keys) {
        keys.held.clear();
        keys.autorun = false;
    }

    private static boolean isDead(Body body) {
        return body.entity().forward().equals(MotionCommand.DEAD);
    }
}
