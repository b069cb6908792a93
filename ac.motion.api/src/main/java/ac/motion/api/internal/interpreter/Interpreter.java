package ac.motion.api.internal.interpreter;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.command.Action;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.RawState;
import ac.motion.api.command.SkillFormulas;
import ac.motion.api.event.Skills;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.PlaybackListener;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One entity's raw and interpreted state, and the rules that lead from one to the other. Retail: {@code CMotionInterp}. */
public final class Interpreter {
    private static final int MAX_ACTIONS = 6;
    private static final int HALF_OF_ACTION_STAMPS = 0x3FFF;

    private final InterpretedBody body;
    private final Requests requests;

    private final MotionState played = new MotionState();

    /** What the keys ask for. Most bodies never have any, so it is made on first use. */
    private @Nullable MotionState raw;

    private boolean running;
    private boolean autonomous;
    private boolean standingLongJump;
    private float rememberedRunRate = 1;
    private int lastActionStamp;
    private @Nullable Skills skills;

    public Interpreter(InterpretedBody body, Guard animator, @Nullable Playback playback, boolean hasTable) {
        this.body = body;
        requests = new Requests(body, animator, new Feedback(), playback, hasTable);
    }

    public Requests requests() {
        return requests;
    }

    public MotionState played() {
        return played;
    }

    public RawState rawState() {
        return raw().toRawState(running ? HoldKey.RUN : HoldKey.WALK);
    }

    public @Nullable Skills skills() {
        return skills;
    }

    public boolean isStandingLongJump() {
        return standingLongJump;
    }

    public void setStandingLongJump(boolean standingLongJump) {
        this.standingLongJump = standingLongJump;
    }

    public boolean isAutonomous() {
        return autonomous;
    }

    /** Notes whether the last move came from the entity's own player. */
    public void setAutonomous(boolean autonomous) {
        this.autonomous = autonomous;
    }

    /** The stamp for an action that this host starts, as a server does. */
    public int nextActionStamp() {
        lastActionStamp = (lastActionStamp + 1) & 0x7FFF;
        return lastActionStamp;
    }

    public void rememberRunRate(float runRate) {
        rememberedRunRate = runRate;
    }

    public float runRate() {
        if (skills == null || !body.usesSkills()) {
            return rememberedRunRate;
        }
        int skill = body.capsRunSkill() ? Math.min(skills.run(), SkillFormulas.CAPPED_RUN_SKILL) : skills.run();
        return SkillFormulas.runRate(skills.exhausted() ? 0 : skill, skills.burden());
    }

    public Vector3f stateVelocity(Vector3f dest) {
        return Paces.stateVelocity(played, runRate(), dest);
    }

    /** For how many seconds neither its state nor its animation will move the body, fire a hook or finish a request. */
    public double stillSeconds() {
        return played.isStationary() ? requests.stillSeconds() : 0;
    }

    /** New skills show at the next key, but stamina that runs out or returns shows at once. */
    public void setSkills(Skills skills) {
        boolean wasExhausted = this.skills != null && this.skills.exhausted();
        this.skills = skills;
        if (wasExhausted != skills.exhausted() && body.usesSkills()) {
            reapply();
        }
    }

    public void setRunning(boolean running) {
        if (this.running != running) {
            this.running = running;
            reapply();
        }
    }

    /** Starts what a key asks for. The stamp is for an action. Retail: {@code DoMotion}. */
    public MotionResult startRaw(MotionCommand command, float speed, HoldKey pace, int stamp) {
        body.cancelOrder();
        MotionResult result = refusal(command);
        if (result == MotionResult.SUCCESS) {
            result = issue(command, speed, pace);
        }
        if (result != MotionResult.SUCCESS) {
            return result;
        }
        if (command.isAction() && requests.anyPending()) {
            Action action = Action.of(command, stamp, speed, autonomous);
            raw().addAction(action);
            played.addAction(action);
        } else if (!command.equals(MotionCommand.RUN_FORWARD) && !command.equals(raw().style())) {
            raw().remember(command, speed, pace);
        }
        return result;
    }

    /** Retail: {@code StopMotion}. */
    public MotionResult stopRaw(MotionCommand command) {
        body.cancelOrder();
        MotionResult result = release(command, HoldKey.CURRENT);
        if (result == MotionResult.SUCCESS) {
            raw().erase(command);
        }
        return result;
    }

    /** Adjusts a raw command and starts it, leaving the raw state alone. */
    public MotionResult issue(MotionCommand command, float speed, HoldKey pace) {
        return start(adjust(command, speed, pace), adjustSpeed(command, speed, pace), true, false);
    }

    public MotionResult release(MotionCommand command, HoldKey pace) {
        return stop(adjust(command, 1, pace), true);
    }

    /** Stops every axis. The caller cancels any order first, unless it is that order. */
    public void stopCompletely() {
        boolean forbidsJump = JumpBans.forbidsJump(played.forward());
        if (raw != null) {
            raw.eraseAxes();
        }
        played.eraseAxes();
        requests.stopAll(forbidsJump);
        flushIfNowhere();
    }

    /** Takes a server's whole state. Retail: {@code move_to_interpreted_state}. */
    public void adopt(InterpretedState state) {
        boolean forbidsJump = JumpBans.forbidsJump(played.forward());
        if (raw != null || !state.style().equals(MotionCommand.NON_COMBAT)) {
            raw().setStyle(state.style());
        }
        played.setAxes(state);
        reapply(forbidsJump);
        playNewActions(state.actions(), body.hasLocalKeys());
    }

    /** Takes all of a player's keys at once. */
    public void adopt(RawState state) {
        autonomous = true;
        body.cancelOrder();
        raw().setAxes(state);
        running = state.holdKey() == HoldKey.RUN;
        reapply();
        playNewActions(state.actions(), false);
    }

    /** Starts the present state anew, as after a change of footing. Retail: {@code apply_current_movement}. */
    public void reapply() {
        reapply(false);
    }

    /** A client takes an action for an old one unless its stamp goes on from the last. */
    public void exchange(SavedValues values) {
        lastActionStamp = values.exchange("actionStamp", lastActionStamp) & 0x7FFF;
    }

    /** The keys that would have a player do what it is doing under an order. */
    public RawState playedAsKeys() {
        return Paces.keysFor(played, runRate());
    }

    public Interpreter copy() {
        return new Interpreter(body, requests.animator(), null, requests.hasTable()).set(this);
    }

    public Interpreter set(Interpreter other) {
        requests.set(other.requests);
        raw = other.raw == null ? null : new MotionState().set(other.raw);
        played.set(other.played);
        running = other.running;
        autonomous = other.autonomous;
        standingLongJump = other.standingLongJump;
        rememberedRunRate = other.rememberedRunRate;
        lastActionStamp = other.lastActionStamp;
        skills = other.skills;
        return this;
    }

    public void hash(StateHash hash) {
        requests.hash(hash);
        Objects.requireNonNullElseGet(raw, MotionState::new).hash(hash);
        played.hash(hash);
        hash.add(running)
                .add(autonomous)
                .add(standingLongJump)
                .add(rememberedRunRate)
                .add(lastActionStamp);
        if (skills != null) {
            hash.add(skills.run()).add(skills.jump()).add(skills.burden()).add(skills.exhausted());
        }
    }

    private void reapply(boolean forbidsJump) {
        if (autonomous && body.playsKeys()) {
            played.setStyle(raw().style());
            playKeyOf(Axis.FORWARD);
            playKeyOf(Axis.SIDESTEP);
            playKeyOf(Axis.TURN);
        }
        if (played.forward().equals(MotionCommand.RUN_FORWARD)) {
            rememberedRunRate = played.forwardSpeed();
        }
        start(played.style(), 1, false, forbidsJump);
        if (!contactAllows(played.forward())) {
            start(MotionCommand.FALLING, 1, false, forbidsJump);
        } else if (standingLongJump) {
            start(MotionCommand.READY, 1, false, forbidsJump);
            stop(MotionCommand.SIDESTEP_RIGHT, false);
        } else {
            start(played.forward(), played.forwardSpeed(), false, forbidsJump);
            restate(Axis.SIDESTEP, MotionCommand.SIDESTEP_RIGHT, forbidsJump);
        }
        restate(Axis.TURN, MotionCommand.TURN_RIGHT, forbidsJump);
    }

    private void restate(Axis axis, MotionCommand usual, boolean forbidsJump) {
        if (played.command(axis).isNone()) {
            stop(usual, false);
        } else {
            start(played.command(axis), played.speed(axis), false, forbidsJump);
        }
    }

    private void playNewActions(List<Action> actions, boolean skipOwn) {
        for (int i = 0; i < actions.size(); i++) {
            Action action = actions.get(i);
            boolean near = Math.abs(action.stamp() - lastActionStamp) <= HALF_OF_ACTION_STAMPS;
            boolean newer = near ? action.stamp() > lastActionStamp : action.stamp() < lastActionStamp;
            if (newer && !(skipOwn && action.autonomous())) {
                lastActionStamp = action.stamp();
                boolean started = start(action.command(), action.speed(), true, false) == MotionResult.SUCCESS;
                if (started && action.command().isAction() && requests.anyPending()) {
                    played.addAction(action);
                }
            }
        }
    }

    /** Retail: {@code DoInterpretedMotion}. */
    private MotionResult start(MotionCommand command, float speed, boolean remember, boolean forbidsJump) {
        MotionResult result = MotionResult.SUCCESS;
        if (!contactAllows(command)) {
            result = command.isAction() ? MotionResult.NOT_ON_GROUND : MotionResult.SUCCESS;
        } else if (!isHeldForLongJump(command)) {
            if (command.equals(MotionCommand.DEAD)) {
                requests.flush();
            }
            boolean banned = forbidsJump
                    || JumpBans.forbidsJump(command)
                    || (!command.isAction() && JumpBans.forbidsJump(played.forward()));
            result = requests.start(command, speed, banned) ? MotionResult.SUCCESS : MotionResult.NOT_IN_TABLE;
        }
        if (remember && result == MotionResult.SUCCESS) {
            played.remember(command, speed, HoldKey.CURRENT);
        }
        flushIfNowhere();
        return result;
    }

    /** Retail: {@code StopInterpretedMotion}. */
    private MotionResult stop(MotionCommand command, boolean erase) {
        boolean stopped = !contactAllows(command) || isHeldForLongJump(command) || requests.stop(command);
        if (erase && stopped) {
            played.erase(command);
        }
        flushIfNowhere();
        return stopped ? MotionResult.SUCCESS : MotionResult.NOT_IN_TABLE;
    }

    private MotionResult refusal(MotionCommand command) {
        if (!played.style().equals(MotionCommand.NON_COMBAT)) {
            if (command.equals(MotionCommand.CROUCH)) {
                return MotionResult.CANNOT_CROUCH_IN_COMBAT;
            } else if (command.equals(MotionCommand.SITTING)) {
                return MotionResult.CANNOT_SIT_IN_COMBAT;
            } else if (command.equals(MotionCommand.SLEEPING)) {
                return MotionResult.CANNOT_LIE_DOWN_IN_COMBAT;
            } else if (command.isChatEmote()) {
                return MotionResult.CANNOT_EMOTE_IN_COMBAT;
            }
        }
        return command.isAction() && played.actionCount() >= MAX_ACTIONS
                ? MotionResult.TOO_MANY_ACTIONS
                : MotionResult.SUCCESS;
    }

    private boolean contactAllows(MotionCommand command) {
        return !body.isUnsupported()
                || command.equals(MotionCommand.DEAD)
                || command.equals(MotionCommand.FALLING)
                || Paces.isTurn(command);
    }

    private boolean isHeldForLongJump(MotionCommand command) {
        return standingLongJump && Paces.isGait(command);
    }

    private void flushIfNowhere() {
        if (!body.isInCell()) {
            requests.flush();
        }
    }

    private void playKeyOf(Axis axis) {
        MotionCommand key = raw().command(axis);
        float speed = raw().speed(axis);
        HoldKey pace = raw().pace(axis);
        played.set(axis, adjust(key, speed, pace), adjustSpeed(key, speed, pace), HoldKey.CURRENT);
    }

    private MotionState raw() {
        if (raw == null) {
            raw = new MotionState();
        }
        return raw;
    }

    private MotionCommand adjust(MotionCommand command, float speed, HoldKey pace) {
        return body.isCreature() ? Paces.adjustCommand(command, speed, runs(pace)) : command;
    }

    private float adjustSpeed(MotionCommand command, float speed, HoldKey pace) {
        return body.isCreature() ? Paces.adjustSpeed(command, speed, runs(pace), runRate()) : speed;
    }

    private boolean runs(HoldKey pace) {
        return pace == HoldKey.CURRENT ? running : pace == HoldKey.RUN;
    }

    /** What the animator is handed, so that it cannot reach the interpreter itself. */
    private final class Feedback implements PlaybackListener {
        @Override
        public void hookFired(AnimationHook hook) {
            body.hookFired(hook);
        }

        @Override
        public void requestDone(MotionCommand command, boolean wasPlayed) {
            requests.oldestFinished();
            if (command.isAction()) {
                if (raw != null) {
                    raw.finishOldestAction();
                }
                played.finishOldestAction();
            }
            body.motionFinished(command, wasPlayed);
        }
    }
}
