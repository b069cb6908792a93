package ac.motion.api.internal.managers;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.interpreter.InterpretedBody;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.physics.AttributeChanges;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.spi.Playback;
import org.jspecify.annotations.Nullable;

/** Makes each body's interpreter, and carries out what that asks of the rest of the engine. */
public final class Interpreters {
    private final Guard animator;
    private final Orders orders;
    private final Contributors contributors;
    private final AttributeChanges attributes;
    private final Notices notices;

    public Interpreters(
            Guard animator, Orders orders, Contributors contributors, AttributeChanges attributes, Notices notices) {
        this.animator = animator;
        this.orders = orders;
        this.contributors = contributors;
        this.attributes = attributes;
        this.notices = notices;
    }

    public Interpreter create(Body body, @Nullable Playback playback, boolean hasTable) {
        return new Interpreter(new Callbacks(body), animator, playback, hasTable);
    }

    private final class Callbacks implements InterpretedBody {
        private final Body body;

        Callbacks(Body body) {
            this.body = body;
        }

        @Override
        public boolean isCreature() {
            return body.isCreature();
        }

        @Override
        public boolean isUnsupported() {
            return body.needsGround() && !body.isOnGround();
        }

        @Override
        public boolean isInCell() {
            return body.isPlaced();
        }

        @Override
        public boolean usesSkills() {
            return body.rules().usesSkills();
        }

        @Override
        public boolean capsRunSkill() {
            return body.rules().capsRunSkill();
        }

        @Override
        public boolean playsKeys() {
            return body.rules().playsKeys();
        }

        @Override
        public boolean hasLocalKeys() {
            return body.rules().hasLocalKeys();
        }

        @Override
        public void catchUp() {
            body.catchUp();
        }

        @Override
        public void wake() {
            body.wake();
        }

        @Override
        public void cancelOrder() {
            orders.cancel(body, MotionResult.INTERRUPTED);
        }

        @Override
        public void hookFired(AnimationHook hook) {
            attributes.applyHook(body, hook);
            notices.hookFired(body.entity(), hook);
        }

        @Override
        public void motionFinished(MotionCommand command, boolean played) {
            if (command.isAction()) {
                contributors.unstick(body);
            }
            notices.motionFinished(body.entity(), command, played);
        }
    }
}
