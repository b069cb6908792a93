package ac.motion.api.internal.managers;

import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.BodyReader;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.physics.Sweeps;
import ac.motion.api.query.Queries;
import ac.motion.api.spi.PluginContext;

/** A body as any plugin sees it. */
abstract class PluginView extends BodyReader implements PluginContext {
    private final PluginRequests requests;

    PluginView(Body body, PluginRequests requests) {
        super(body);
        this.requests = requests;
    }

    final PluginRequests requests() {
        return requests;
    }

    @Override
    public final double now() {
        return requests.now();
    }

    @Override
    public final Queries queries() {
        return requests.queries();
    }

    @Override
    public final boolean motionsPending() {
        return body().interpreter().requests().anyPending();
    }

    @Override
    public final void setHeading(float degrees) {
        Sweeps.turn(body(), Require.finite("the heading", degrees));
    }

    @Override
    public final void watch(int target, float radius, float lead) {
        requests.watch(body(), target, radius, lead);
    }

    @Override
    public final void stopWatching() {
        body().stopWatching();
    }
}
