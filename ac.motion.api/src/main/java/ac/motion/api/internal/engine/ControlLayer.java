package ac.motion.api.internal.engine;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.player.Keyboard;
import ac.motion.api.internal.player.Reporter;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts together the policies, and what they need for a player at this host. */
record ControlLayer(Reporter reporter, Jumps jumps, Keyboard keyboard, Policies policies) {
    static ControlLayer build(
            Foundation base, PhysicsLayer physics, ManagersLayer managers, @Nullable Consumer<MotionEvent> outgoing) {
        Clock clock = base.clock();
        Contributors contributors = managers.contributors();
        Reporter reporter = new Reporter(clock, base.notices(), outgoing);
        Jumps jumps =
                new Jumps(clock, managers.orders(), contributors, managers.groundEdges(), reporter, base.notices());
        Keyboard keyboard = new Keyboard(clock, managers.orders(), contributors, reporter, jumps);
        Policies policies = new Policies(
                base.settings().profile(), base.roster(), keyboard, reporter, contributors, physics.flight());
        return new ControlLayer(reporter, jumps, keyboard, policies);
    }
}
