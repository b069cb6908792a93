package ac.motion.api.internal.body;

import ac.motion.api.collision.Obstacle;
import ac.motion.api.entity.Entity;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.spi.AdjustContext;

/** Makes the objects through which the layers above, the host and plugins reach a body. */
public interface BodyWiring {
    Obstacle obstacleFor(Body body);

    Interpreter interpreterFor(Body body);

    Entity entityFor(Body body);

    AdjustContext adjustContextFor(Body body);
}
