package ac.motion.acceptance.collision;

import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.WorldListener;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** Writes down what a world tells its listeners, with entities by id. */
final class Diary implements WorldListener {
    final List<String> lines = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    @Override
    public void leftGround(Entity entity) {
        lines.add(entity.id() + " leaves the ground");
    }

    @Override
    public void hitGround(Entity entity, Vector3fc velocity) {
        lines.add(entity.id() + " lands");
    }

    @Override
    public void collisionBegan(Entity entity, Entity other, Impact impact) {
        lines.add(entity.id() + " meets " + other.id());
    }

    @Override
    public void collisionEnded(Entity entity, Entity other) {
        lines.add(entity.id() + " parts from " + other.id());
    }

    @Override
    public void hitEnvironment(Entity entity, Vector3fc velocity) {
        lines.add(entity.id() + " hits the environment");
    }

    @Override
    public void warning(String message) {
        warnings.add(message);
    }
}
