package ac.motion.ffi;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.body.Presence;
import ac.motion.api.combat.Blow;
import ac.motion.api.combat.Combat;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.view.ClientView;
import ac.motion.api.view.ViewListener;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** Turns the calls that a Java host's listeners would get into notices. */
final class NoticeListener implements WorldListener, ViewListener {
    private final NoticeQueue queue;
    private final Combat combat;
    private final List<Entity> struck = new ArrayList<>();

    NoticeListener(NoticeQueue queue, Combat combat) {
        this.queue = queue;
        this.combat = combat;
    }

    @Override
    public void warning(String message) {
        queue.add(PolledNotice.Kind.WARNING, 0).text(message);
    }

    @Override
    public void pluginFailed(String provider, RuntimeException cause) {
        warning("The provider " + provider + " failed: " + cause);
    }

    @Override
    public void created(Entity entity) {
        queue.add(PolledNotice.Kind.CREATED, entity.id());
    }

    @Override
    public void presenceChanged(Entity entity, Presence presence) {
        queue.add(PolledNotice.Kind.PRESENCE_CHANGED, entity.id()).code(HeaderCodes.PRESENCES.indexOf(presence));
    }

    @Override
    public void removed(Entity entity, RemovalReason reason) {
        queue.add(PolledNotice.Kind.REMOVED, entity.id()).code(HeaderCodes.REMOVALS.indexOf(reason));
    }

    @Override
    public void leftGround(Entity entity) {
        queue.add(PolledNotice.Kind.LEFT_GROUND, entity.id());
    }

    @Override
    public void hitGround(Entity entity, Vector3fc velocity) {
        queue.add(PolledNotice.Kind.HIT_GROUND, entity.id()).velocity(velocity);
    }

    @Override
    public void teleported(Entity entity) {
        queue.add(PolledNotice.Kind.TELEPORTED, entity.id());
    }

    @Override
    public void enteredPortalSpace(Entity player) {
        queue.add(PolledNotice.Kind.ENTERED_PORTAL_SPACE, player.id());
    }

    @Override
    public void leftPortalSpace(Entity player) {
        queue.add(PolledNotice.Kind.LEFT_PORTAL_SPACE, player.id());
    }

    @Override
    public void collisionBegan(Entity entity, Entity other, Impact impact) {
        queue.add(PolledNotice.Kind.COLLISION_BEGAN, entity.id())
                .other(other.id())
                .code(impact.isMover() ? 1 : 0)
                .velocity(impact.relativeVelocity());
    }

    @Override
    public void collisionEnded(Entity entity, Entity other) {
        queue.add(PolledNotice.Kind.COLLISION_ENDED, entity.id()).other(other.id());
    }

    @Override
    public void hitEnvironment(Entity entity, Vector3fc velocity) {
        queue.add(PolledNotice.Kind.HIT_ENVIRONMENT, entity.id()).velocity(velocity);
    }

    @Override
    public void hookFired(Entity entity, AnimationHook hook) {
        queue.add(PolledNotice.Kind.HOOK, entity.id()).code(hook.type().code()).hook(hook);
        if (hook.type() == HookType.ATTACK && queue.wants(PolledNotice.Kind.STRUCK) && entity.isInWorld()) {
            combat.struckBy(entity, Blow.of(hook), struck);
            for (int i = 0; i < struck.size(); i++) {
                queue.add(PolledNotice.Kind.STRUCK, entity.id())
                        .other(struck.get(i).id());
            }
        }
    }

    @Override
    public void motionFinished(Entity entity, MotionCommand command, boolean played) {
        queue.add(PolledNotice.Kind.MOTION_FINISHED, entity.id())
                .code(command.value())
                .other(played ? 1 : 0);
    }

    @Override
    public void orderFinished(Entity entity, MotionResult result) {
        queue.add(PolledNotice.Kind.ORDER_FINISHED, entity.id())
                .code(result.code())
                .text(result.name());
    }

    @Override
    public void jumpRefused(Entity entity, MotionResult reason) {
        queue.add(PolledNotice.Kind.JUMP_REFUSED, entity.id())
                .code(reason.code())
                .text(reason.name());
    }

    @Override
    public void found(Entity player, Finding finding) {
        queue.add(PolledNotice.Kind.FOUND, player.id())
                .code(HeaderCodes.FINDINGS.indexOf(finding.kind()))
                .other(finding.refused() ? 1 : 0)
                .text(finding.detail())
                .position(finding.position());
    }

    @Override
    public void entered(ClientView view, Entity entity) {
        queue.add(PolledNotice.Kind.ENTERED_VIEW, entity.id())
                .other(view.player().id());
    }

    @Override
    public void left(ClientView view, Entity entity) {
        queue.add(PolledNotice.Kind.LEFT_VIEW, entity.id()).other(view.player().id());
    }
}
