package ac.motion.api.internal.body;

import ac.motion.api.body.Presence;
import ac.motion.api.internal.interpreter.Interpreter;

/** A body as it was at one moment. It can be restored any number of times. */
public final class SavedBody {
    private final Body body;
    private final BodyState state;
    private final Interpreter interpreter;

    public SavedBody(Body body) {
        this.body = body;
        body.catchUp();
        state = new BodyState(body.rules()).set(body);
        interpreter = body.interpreter().copy();
    }

    public Body body() {
        return body;
    }

    public Presence presence() {
        return state.location().presence();
    }

    public void restore() {
        body.set(state);
        body.interpreter().set(interpreter);
    }
}
