package ac.motion.api.internal.player;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Key;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.KeyState;
import ac.motion.api.internal.interpreter.Paces;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.Orders;

/** Turns key presses into motions, and settles whether the player or the server is in control. Retail: {@code CommandInterpreter}. */
public final class Keyboard {

    private static final float MAX_MOUSE_SPEED = 1.5f;
    private static final double MOUSE_REPORT_SECONDS = 0.5;

    private final Clock clock;
    private final Orders orders;
    private final Contributors contributors;
    private final Reporter reporter;
    private final Jumps jumps;

    public Keyboard(Clock clock, Orders orders, Contributors contributors, Reporter reporter, Jumps jumps) {
        this.clock = clock;
        this.orders = orders;
        this.contributors = contributors;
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
                body.keys().setRunsByDefault(key.kind() == Key.Kind.RUN_BY_DEFAULT);
                changePace(body);
            }
            case LOSE_KEYBOARD -> loseKeyboard(body);
        }
        return done;
    }

    /** Takes all of the keys at once, and leaves the held ones as they are. */
    public void adopt(Body body, RawState state) {
        body.keys().setServerInControl(false);
        body.interpreter().adopt(state);
        reporter.sendState(body);
    }

    /** Reports the position if it is due, and lets keys that were held through a server's motion resume. */
    public void afterTick(Body body) {
        reporter.checkPosition(body);
        KeyState keys = body.keys();
        if ((keys.isAutorunning() || keys.heldCount() > 0)
                && !body.interpreter().requests().anyPending()
                && body.order() == null) {
            takeControl(body);
        }
        reporter.checkSteering(body);
    }

    public void loseControl(Body body) {
        body.keys().setServerInControl(true);
        body.keys().endAutorun();
        Jumps.dropCharge(body);
    }

    public void teleported(Body body) {
        endAutorun(body);
        reporter.sendStateAsPlayed(body);
    }

    private boolean press(Body body, Key key) {
        KeyState keys = body.keys();
        MotionCommand command = key.command();
        takeControl(body);
        if (command.equals(MotionCommand.HOLD_RUN)) {
            keys.setRunKey(true);
            changePace(body);
            return true;
        }
        KeyAxis axis = KeyAxis.of(command);
        boolean pose = axis == KeyAxis.NONE && command.isSubstate();
        if (axis != KeyAxis.NONE) {
            if (!body.rules().stacksRepeatedKeys()) {
                keys.release(command);
            }
            keys.hold(key);
        }
        if (axis == KeyAxis.FORWARD || pose) {
            endAutorun(body);
        }
        keys.setPosed(axis == KeyAxis.NONE && (keys.isPosed() || (pose && !command.equals(MotionCommand.READY))));
        boolean done = drive(body, command, key.speed(), HoldKey.CURRENT);
        reporter.sendState(body);
        return done;
    }

    private void release(Body body, MotionCommand command) {
        KeyState keys = body.keys();
        if (command.equals(MotionCommand.HOLD_RUN)) {
            keys.setRunKey(false);
            changePace(body);
            return;
        }
        KeyAxis axis = KeyAxis.of(command);
        Key newest = axis.newest(keys);
        keys.release(command);
        if (keys.isServerInControl() || axis == KeyAxis.NONE) {
            return;
        }
        boolean wasNewest = newest != null && newest.command().equals(command);
        if (wasNewest
                && !keys.isPosed()
                && !(axis == KeyAxis.FORWARD && keys.isAutorunning())
                && !driveNewest(body, axis)) {
            letGo(body, asMeant(keys, command));
        }
        reporter.sendState(body);
    }

    private void changePace(Body body) {
        KeyState keys = body.keys();
        body.interpreter().setRunning(keys.runs());
        if (!keys.isServerInControl()
                && !(Reporter.isOnGround(body) && body.interpreter().played().isStandingStill())) {
            reporter.sendState(body);
        }
    }

    private void setAutorun(Body body, boolean on, float speed) {
        KeyState keys = body.keys();
        if (on || keys.isAutorunning()) {
            keys.setPosed(false);
            takeControl(body);
            if (on) {
                keys.startAutorun(speed);
            } else {
                keys.endAutorun();
            }
            applyHeldKeys(body);
            reporter.sendState(body);
        }
    }

    private void endAutorun(Body body) {
        if (body.keys().isAutorunning()) {
            body.keys().endAutorun();
            applyHeldKeys(body);
        }
    }

    private void turnByMouse(Body body, boolean turning, float speed) {
        KeyState keys = body.keys();
        boolean changed = turning != keys.isMouseTurning();
        if (!turning && !changed) {
            return;
        }
        takeControl(body);
        keys.setMouse(turning, Math.max(-MAX_MOUSE_SPEED, Math.min(MAX_MOUSE_SPEED, speed)));
        if (changed) {
            applyHeldKeys(body);
        } else {
            driveMouse(body);
        }
        // The end is always reported, or others would see the player turn on.
        if (!turning || clock.now() - body.lastReport().mouseTime() >= MOUSE_REPORT_SECONDS) {
            body.lastReport().noteMouseTurn(clock.now());
            reporter.sendState(body);
        }
    }

    private void loseKeyboard(Body body) {
        KeyState keys = body.keys();
        keys.releaseAll();
        keys.setRunKey(false);
        body.interpreter().setRunning(keys.runs());
        Jumps.dropCharge(body);
        if (!keys.isServerInControl()) {
            applyHeldKeys(body);
            reporter.sendState(body);
        }
    }

    private void takeControl(Body body) {
        KeyState keys = body.keys();
        if (keys.isServerInControl() && !body.isDead()) {
            keys.setServerInControl(false);
            body.interpreter().setAutonomous(true);
            stopCompletely(body);
            contributors.stopInterpolating(body);
            body.interpreter().setRunning(keys.runs());
            applyHeldKeys(body);
        }
    }

    private void applyHeldKeys(Body body) {
        KeyState keys = body.keys();
        if (keys.isAutorunning()) {
            drive(body, MotionCommand.WALK_FORWARD, keys.autorunSpeed(), HoldKey.RUN);
        } else if (!driveNewest(body, KeyAxis.FORWARD) && !keys.isPosed()) {
            drive(body, MotionCommand.READY, 1, HoldKey.CURRENT);
        }
        boolean turnKey = driveNewest(body, KeyAxis.TURN);
        if (!turnKey) {
            letGo(body, MotionCommand.SIDESTEP_RIGHT);
            letGo(body, MotionCommand.TURN_RIGHT);
        }
        if (keys.isMouseTurning()) {
            driveMouse(body);
        }
        if (!driveNewest(body, KeyAxis.SIDESTEP) && !(turnKey && keys.isMouseTurning())) {
            letGo(body, MotionCommand.SIDESTEP_RIGHT);
        }
    }

    private void driveMouse(Body body) {
        float speed = body.keys().mouseSpeed();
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
        if (body.isDead() || command.isAction()) {
            dropKeys(keys);
        }
        if (body.isDead()) {
            return false;
        }
        body.interpreter().setAutonomous(true);
        if (command.isAction()) {
            stopCompletely(body);
            reporter.sendState(body);
        }
        MotionCommand meant = pace == HoldKey.CURRENT ? asMeant(keys, command) : command;
        boolean started = body.interpreter().startRaw(meant, speed, pace, keys.actionStamp()) == MotionResult.SUCCESS;
        if (started && command.isAction()) {
            keys.countAction();
        }
        settle(body);
        return started;
    }

    private void letGo(Body body, MotionCommand command) {
        if (body.isDead()) {
            dropKeys(body.keys());
            return;
        }
        body.interpreter().setAutonomous(true);
        body.interpreter().stopRaw(command);
        settle(body);
    }

    private void stopCompletely(Body body) {
        orders.stopCompletely(body);
        body.activate(clock.now());
    }

    private void settle(Body body) {
        body.activate(clock.now());
        body.interpreter().requests().finishIdle();
    }

    /** While the mouse turns the player, the turn keys sidestep. */
    private static MotionCommand asMeant(KeyState keys, MotionCommand command) {
        if (!keys.isMouseTurning() || !Paces.isTurn(command)) {
            return command;
        }
        return command.equals(MotionCommand.TURN_RIGHT) ? MotionCommand.SIDESTEP_RIGHT : MotionCommand.SIDESTEP_LEFT;
    }

    private static void dropKeys(KeyState keys) {
        keys.releaseAll();
        keys.endAutorun();
    }
}
